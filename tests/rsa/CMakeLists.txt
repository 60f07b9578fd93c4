add_subdirectory(probe)

coprime_tests(rsa coprime-rsa coprime-kernels)
add_dependencies(rsa-tests secrets-probe coprime-cli)
target_compile_definitions(rsa-tests PRIVATE
    COPRIME_SECRETS_PROBE="$<TARGET_FILE:secrets-probe>"
    COPRIME_BOARD_SOURCE="${CMAKE_CURRENT_SOURCE_DIR}/board"
    COPRIME_CMAKE="${CMAKE_COMMAND}")

# The test `arm` cross-compiles this file. Here it gets the warnings and the linter of all the rest.
add_library(board-program OBJECT board/main.cpp)
target_link_libraries(board-program PRIVATE coprime-rsa)
set_target_properties(board-program PROPERTIES AUTOMOC OFF)
