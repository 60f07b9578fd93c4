coprime_library(store PUBLIC coprime-pki coprime-age)
