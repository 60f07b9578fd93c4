coprime_tests(compatibility coprime-jobs)
add_dependencies(compatibility-tests coprime-cli)
target_compile_definitions(compatibility-tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
