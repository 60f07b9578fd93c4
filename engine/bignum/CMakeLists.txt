pkg_check_modules(GMP REQUIRED IMPORTED_TARGET GLOBAL gmp)
coprime_library(bignum PUBLIC coprime-base PRIVATE PkgConfig::GMP)
# Unoptimised arithmetic is too slow even for a debugging session.
target_compile_options(coprime-bignum PRIVATE -O2)
