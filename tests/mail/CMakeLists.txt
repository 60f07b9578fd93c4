coprime_tests(mail coprime-jobs)
add_dependencies(mail-tests coprime-cli)
target_compile_definitions(mail-tests PRIVATE MAIL_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
