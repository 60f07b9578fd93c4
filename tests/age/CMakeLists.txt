coprime_tests(age coprime-age)
