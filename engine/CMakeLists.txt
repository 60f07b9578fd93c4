# A folder may use only those listed before it.
add_subdirectory(base)
add_subdirectory(bignum)
add_subdirectory(rsa)

add_subdirectory(io)
add_subdirectory(age)
add_subdirectory(archive)
add_subdirectory(pki)
add_subdirectory(store)
add_subdirectory(mail)
add_subdirectory(jobs)
