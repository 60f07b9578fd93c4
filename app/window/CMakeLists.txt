add_executable(coprime main.cpp window_seat.cpp)
target_link_libraries(coprime PRIVATE coprime-ui Qt6::Network)
target_compile_definitions(coprime PRIVATE COPRIME_VERSION="${PROJECT_VERSION}")
