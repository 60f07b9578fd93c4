pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
find_library(ZXCVBN_LIBRARY zxcvbn REQUIRED)

coprime_library(ui
    PUBLIC coprime-jobs coprime-translations Qt6::Widgets
    PRIVATE Qt6::Svg PkgConfig::qrencode ${ZXCVBN_LIBRARY})
target_sources(coprime-ui PRIVATE ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(coprime-ui manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})
set_target_properties(coprime-ui PROPERTIES AUTOMOC ON AUTORCC ON)
# Widgets gain nothing from -O2 but time to build. GCC 12 takes a moved std::variant for uninitialised.
target_compile_options(coprime-ui PRIVATE $<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
