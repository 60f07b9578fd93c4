coprime_tests(ui coprime-ui)
