# What Debian's own builds switch on. The release preset adds _FORTIFY_SOURCE, which needs optimisation.
include(CheckCXXCompilerFlag)
include(CheckPIESupported)

check_pie_supported()
add_compile_options(-fstack-protector-strong $<$<CONFIG:Release>:-fstack-clash-protection>)
check_cxx_compiler_flag(-fcf-protection COPRIME_HAS_CF_PROTECTION)
if(COPRIME_HAS_CF_PROTECTION)
    add_compile_options($<$<CONFIG:Release>:-fcf-protection>)
endif()
add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack,--as-needed)
