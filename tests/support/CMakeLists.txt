coprime_library(support PUBLIC coprime-io Qt6::Test)
target_compile_definitions(coprime-support PRIVATE
    COPRIME_DEFAULT_VECTORS="${PROJECT_SOURCE_DIR}/../shared/vectors"
    COPRIME_SMTP_SERVER="${CMAKE_CURRENT_SOURCE_DIR}/smtp_server.py"
    COPRIME_PROGRAMS="${PROJECT_BINARY_DIR}/bin")
if(COPRIME_SANITIZERS)
    target_compile_definitions(coprime-support INTERFACE COPRIME_SANITIZED)
endif()
