coprime_library(pki PUBLIC coprime-io coprime-rsa PRIVATE OpenSSL::Crypto)
