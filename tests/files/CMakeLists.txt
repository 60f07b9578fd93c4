add_library(coprime-faults MODULE faults/faults.cpp)
target_compile_options(coprime-faults PRIVATE -U_FORTIFY_SOURCE -fno-sanitize=all)

coprime_tests(files coprime-jobs)
add_dependencies(files-tests coprime-cli coprime-faults)
target_compile_definitions(files-tests PRIVATE
    FAULT_LIBRARY="$<TARGET_FILE:coprime-faults>"
    FORMATS_MANUAL="${PROJECT_SOURCE_DIR}/docs/formats.md")
