coprime_library(jobs PUBLIC coprime-store)
