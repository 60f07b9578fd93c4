find_package(CLI11 2.1 REQUIRED)

coprime_library(core PUBLIC coprime-jobs PRIVATE CLI11::CLI11)
target_compile_definitions(coprime-core PRIVATE COPRIME_VERSION="${PROJECT_VERSION}")
# The one file that includes CLI11, which is slow to compile.
set_source_files_properties(syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
