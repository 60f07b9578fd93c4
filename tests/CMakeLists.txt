find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# coprime_tests(NAME target...)
#
# Builds the current folder's files into the program NAME-tests, linked to the targets. Each tst_X.cpp
# becomes the test NAME/X, which can also be run as `NAME-tests X [Qt Test arguments]`.
function(coprime_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name}-tests ${sources})
    target_link_libraries(${name}-tests PRIVATE coprime-support ${ARGN})
    # Optimising test code would double the time that it takes to build.
    target_compile_options(${name}-tests PRIVATE -O0 -U_FORTIFY_SOURCE)
    foreach(source IN LISTS sources)
        if(source MATCHES "/tst_([a-z0-9_]+)\\.cpp$")
            add_test(NAME ${name}/${CMAKE_MATCH_1} COMMAND ${name}-tests ${CMAKE_MATCH_1})
            if(COPRIME_STRICT)
                set_tests_properties(${name}/${CMAKE_MATCH_1} PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP   :")
            endif()
        endif()
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
