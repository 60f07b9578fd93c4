# base, bignum and rsa for a small ARM board, with no Qt, libcrypto or GMP. A project of its own, since it
# has its own compiler: cmake -G Ninja -S tests/rsa/board -B FOLDER && cmake --build FOLDER
cmake_minimum_required(VERSION 3.25)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_CXX_COMPILER arm-linux-gnueabi-g++)
project(CoprimeBoard LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(COPRIME_GMP OFF)
add_compile_options(-O2 -mcpu=arm926ej-s -ffunction-sections -Wall -Wextra -Wno-psabi -Werror)
find_package(Threads REQUIRED)

set(root ${PROJECT_SOURCE_DIR}/../../..)
include(${root}/packaging/cmake/Library.cmake)
foreach(folder base bignum rsa)
    add_subdirectory(${root}/engine/${folder} ${folder})
endforeach()

add_executable(board main.cpp)
target_link_libraries(board PRIVATE coprime-rsa atomic)
target_link_options(board PRIVATE -static -Wl,--gc-sections)
