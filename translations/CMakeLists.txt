find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(languages de es fr zh_CN)
list(TRANSFORM languages REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/coprime_\\0.ts" OUTPUT_VARIABLE files)
list(JOIN languages " " languages)

coprime_library(translations PUBLIC Qt6::Core PRIVATE coprime-base)
target_compile_definitions(coprime-translations PRIVATE COPRIME_LANGUAGES="${languages}")
qt_add_lrelease(coprime-translations TS_FILES ${files} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(coprime-translations translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled} OPTIONS --no-compress)
