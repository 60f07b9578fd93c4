# Only its header is needed here: the library is loaded for a paper backup.
pkg_check_modules(qrencode REQUIRED libqrencode)

coprime_library(jobs PUBLIC coprime-store coprime-archive coprime-mail)
target_include_directories(coprime-jobs SYSTEM PRIVATE ${qrencode_INCLUDE_DIRS})
