# What <bilin/CURVE.h> is made of, for an eta_T curve; see cmake/Headers.cmake.
set(includes "#include <bilin/bn.h>\n#include <bilin/format.h>\n")
set(sections about fq fqk ep gt pp)
