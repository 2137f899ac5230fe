# What <bilin/CURVE.h> is made of, for an eta_T curve; see cmake/Headers.cmake.
set(sections about fq fqk ep gt pp)
