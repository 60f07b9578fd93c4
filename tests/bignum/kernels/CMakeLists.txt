coprime_library(kernels PUBLIC coprime-bignum)
# The twin is checked for constant time, so it is optimised as the real kernel is.
target_compile_options(coprime-kernels PRIVATE -O2 -Wno-psabi)
set_target_properties(coprime-kernels PROPERTIES AUTOMOC OFF)
