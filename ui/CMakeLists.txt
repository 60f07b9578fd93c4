pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
find_library(ZXCVBN_LIBRARY zxcvbn REQUIRED)

coprime_library(ui
    PUBLIC coprime-jobs Qt6::Widgets
    PRIVATE Qt6::Svg PkgConfig::qrencode ${ZXCVBN_LIBRARY})
target_sources(coprime-ui PRIVATE ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(coprime-ui PROPERTIES AUTOMOC ON AUTORCC ON)
