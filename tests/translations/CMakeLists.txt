coprime_tests(translations coprime-translations)
target_compile_definitions(translations-tests PRIVATE COPRIME_TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations")
add_dependencies(translations-tests coprime-cli)
