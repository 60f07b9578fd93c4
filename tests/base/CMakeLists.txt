coprime_tests(base coprime-base)
