coprime_library(io PUBLIC coprime-base Qt6::Core PRIVATE OpenSSL::Crypto)
