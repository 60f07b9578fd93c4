add_subdirectory(core)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(coprime-cli ${sources})
target_link_libraries(coprime-cli PRIVATE coprime-core coprime-translations)
