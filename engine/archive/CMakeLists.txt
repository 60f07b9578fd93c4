coprime_library(archive PUBLIC coprime-io)

# Only the headers: the library is loaded when an archive is first used. See library.h.
find_package(LibArchive 3.6 REQUIRED)
target_include_directories(coprime-archive SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
