find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h core/*.cpp core/*.h)
add_executable(coprime-cli ${sources})
target_include_directories(coprime-cli PRIVATE .)
target_link_libraries(coprime-cli PRIVATE coprime-jobs CLI11::CLI11)
target_compile_definitions(coprime-cli PRIVATE COPRIME_VERSION="${PROJECT_VERSION}")
# The one file that includes CLI11, which is slow to compile.
set_source_files_properties(core/syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
