coprime_library(jobs PUBLIC coprime-store coprime-archive coprime-mail)
