# coprime_library(NAME [SOURCES file...] [PUBLIC target...] [PRIVATE target...])
#
# Makes the current folder the static library coprime-NAME, from SOURCES or else every file below it.
# Its headers are included as "NAME/header.h" through a link that only its dependants can see, so an
# include against the direction of the dependencies fails to build.
function(coprime_library name)
    cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    set(includes ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${name} SYMBOLIC)

    add_library(coprime-${name} STATIC ${arg_SOURCES})
    target_include_directories(coprime-${name} PUBLIC ${includes})
    target_link_libraries(coprime-${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
