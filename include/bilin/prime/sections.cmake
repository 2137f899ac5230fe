# What <bilin/CURVE.h> is made of, for a BN or BLS12 curve; see cmake/Headers.cmake.
set(includes "")
set(sections
  types
  arithmetic:fp field:fp
  arithmetic:fr field:fr
  arithmetic:fp2 fp2
  arithmetic:fp6
  arithmetic:fp12 fp12
  group:ep:fp
  group:ep2:fp2
  gt
  pp
)
