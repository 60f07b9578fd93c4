coprime_library(base PUBLIC Threads::Threads)
