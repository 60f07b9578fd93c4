set(COPRIME_SANITIZERS "" CACHE STRING "Clang's sanitizers to build with, as -fsanitize takes them")

if(COPRIME_SANITIZERS)
    add_compile_options(-fsanitize=${COPRIME_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${COPRIME_SANITIZERS})
endif()
