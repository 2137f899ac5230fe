# What <bilin/CURVE.h> is made of, for a BN or BLS12 curve; see cmake/Headers.cmake.
set(includes "#include <bilin/format.h>\n#include <bilin/hash.h>\n")
set(sections
  types
  arithmetic:fp field:fp roots:fp field_text:fp field_hash:fp
  arithmetic:fr field:fr roots:fr field_text:fr field_hash:fr
  arithmetic:fp2 fp2 roots:fp2
  arithmetic:fp6
  arithmetic:fp12 fp12
  group:ep:fp bytes:ep group_hash:ep:fp
  group:ep2:fp2 bytes:ep2 group_hash:ep2:fp2
  gt bytes:gt byte_sizes
  pp
)
