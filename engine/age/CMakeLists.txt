coprime_library(age PUBLIC coprime-io coprime-rsa PRIVATE OpenSSL::Crypto)
