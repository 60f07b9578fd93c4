coprime_tests(io coprime-io)
