coprime_tests(programs coprime-ui Qt6::Network)
target_sources(programs-tests PRIVATE ${PROJECT_SOURCE_DIR}/app/window/window_seat.cpp)
target_include_directories(programs-tests PRIVATE ${PROJECT_SOURCE_DIR}/app/window)
target_compile_definitions(programs-tests PRIVATE
    COPRIME_CMAKE="${CMAKE_COMMAND}" COPRIME_BUILD="${PROJECT_BINARY_DIR}")
add_dependencies(programs-tests coprime coprime-cli man-pages changelogs)
