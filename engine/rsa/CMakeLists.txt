file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
# Only the hashes need libcrypto. A small board brings its own, or uses no padding.
if(TARGET OpenSSL::Crypto)
    set(hashes OpenSSL::Crypto)
else()
    list(FILTER sources EXCLUDE REGEX "/hash\\.cpp$")
endif()
coprime_library(rsa SOURCES ${sources} PUBLIC coprime-bignum PRIVATE ${hashes})
target_compile_options(coprime-rsa PRIVATE -O2)
