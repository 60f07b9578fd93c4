add_executable(secrets-probe main.cpp)
target_link_libraries(secrets-probe PRIVATE coprime-rsa coprime-kernels)
set_target_properties(secrets-probe PROPERTIES AUTOMOC OFF)
