coprime_library(rsa PUBLIC coprime-bignum PRIVATE OpenSSL::Crypto)
target_compile_options(coprime-rsa PRIVATE -O2)
