add_subdirectory(kernels)

# GMP is the oracle of these tests, whether or not it is a backend.
pkg_check_modules(ORACLE IMPORTED_TARGET gmp)
if(ORACLE_FOUND)
    coprime_tests(bignum coprime-kernels PkgConfig::ORACLE)
else()
    message(STATUS "GMP is absent, so the tests that compare with it are left out.")
endif()
