add_executable(coprime main.cpp)
target_link_libraries(coprime PRIVATE coprime-ui)
target_compile_definitions(coprime PRIVATE COPRIME_VERSION="${PROJECT_VERSION}")
