coprime_tests(signatures coprime-jobs)
add_dependencies(signatures-tests coprime-cli)
