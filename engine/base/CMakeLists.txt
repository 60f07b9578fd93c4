coprime_library(base PUBLIC Threads::Threads)

# Not __has_include: installing Valgrind after a first build must rebuild this folder.
find_file(COPRIME_MEMCHECK_HEADER valgrind/memcheck.h)
if(COPRIME_MEMCHECK_HEADER AND NOT CMAKE_CROSSCOMPILING)
    target_compile_definitions(coprime-base PRIVATE COPRIME_MEMCHECK)
endif()
