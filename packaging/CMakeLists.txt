include(GNUInstallDirs)

set(programs coprime coprime-cli)
if(TARGET coprime-cluster)
    list(APPEND programs coprime-cluster)
endif()
install(TARGETS ${programs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(FILES completion/coprime-cli.bash RENAME coprime-cli
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES completion/coprime-cli.zsh RENAME _coprime-cli
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)

# Each man page is the program's own help, so the two cannot differ.
foreach(program IN LISTS programs)
    add_custom_command(OUTPUT ${program}.1.gz
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man/make-page $<TARGET_FILE:${program}> ${program}.1
        DEPENDS ${program} man/make-page man/ending.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    list(APPEND pages ${program}.1.gz)
endforeach()
add_custom_target(man-pages ALL DEPENDS ${pages})

add_subdirectory(desktop)
add_subdirectory(debian)
