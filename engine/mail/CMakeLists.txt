coprime_library(mail PUBLIC coprime-pki PRIVATE OpenSSL::Crypto)

# Only the headers: GMime and libcurl are loaded when mail is first used. See io/lazy_library.h.
pkg_check_modules(MailLibraries REQUIRED gmime-3.0 libcurl>=7.85)
target_include_directories(coprime-mail SYSTEM PRIVATE ${MailLibraries_INCLUDE_DIRS})
target_compile_definitions(coprime-mail PRIVATE QT_NO_KEYWORDS) # GLib has a member named `signals`.
