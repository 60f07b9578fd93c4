coprime_tests(limits)
add_dependencies(limits-tests coprime-cli)
