coprime_tests(keys coprime-jobs)
add_dependencies(keys-tests coprime-cli coprime-faults)
target_compile_definitions(keys-tests PRIVATE FAULT_LIBRARY="$<TARGET_FILE:coprime-faults>")
