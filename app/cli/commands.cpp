#include "core/command.h"

#include <array>

namespace coprime::cli {

CommandPointer makeKeygen();
CommandPointer makeKeys();
CommandPointer makeCheck();
CommandPointer makeImport();
CommandPointer makeExport();
CommandPointer makePasswd();
CommandPointer makeUse();
CommandPointer makeDeleteKey();
CommandPointer makeRenew();
CommandPointer makeTrust();
CommandPointer makeUntrust();
CommandPointer makeRename();
CommandPointer makeRemove();
CommandPointer makeGroup();
CommandPointer makeEncrypt();
CommandPointer makeDecrypt();
CommandPointer makeReencrypt();
CommandPointer makeInspect();
CommandPointer makeSign();
CommandPointer makeVerify();
CommandPointer makeMail();
CommandPointer makeCaInit();
CommandPointer makeCaIssue();
CommandPointer makeCaList();
CommandPointer makeCaRevoke();
CommandPointer makeCaCrl();
CommandPointer makeCaExport();
CommandPointer makeConfig();
CommandPointer makeSpeed();

Program thisProgram()
{
    static constexpr auto rows = std::to_array<CommandRow>({
        {"keygen", makeKeygen, QT_TRANSLATE_NOOP("Coprime", "Make your key pair")},
        {"keys", makeKeys, QT_TRANSLATE_NOOP("Coprime", "List your keys, people and authorities")},
        {"check", makeCheck, QT_TRANSLATE_NOOP("Coprime", "Report on the health of keys")},
        {"import", makeImport,
         QT_TRANSLATE_NOOP("Coprime", "Add keys, people or certificates, or restore a backup")},
        {"export", makeExport,
         QT_TRANSLATE_NOOP("Coprime", "Write out a public key, a .p12 file or a backup")},
        {"passwd", makePasswd, QT_TRANSLATE_NOOP("Coprime", "Change or remove your passphrase")},
        {"use", makeUse, QT_TRANSLATE_NOOP("Coprime", "Make a retired key current")},
        {"delete-key", makeDeleteKey, QT_TRANSLATE_NOOP("Coprime", "Delete one of your own keys")},
        {"renew", makeRenew, QT_TRANSLATE_NOOP("Coprime", "Give your key a new certificate")},
        {"trust", makeTrust, QT_TRANSLATE_NOOP("Coprime", "Confirm a person, or trust an authority")},
        {"untrust", makeUntrust, QT_TRANSLATE_NOOP("Coprime", "Take that back")},
        {"rename", makeRename, QT_TRANSLATE_NOOP("Coprime", "Give a contact another name")},
        {"remove", makeRemove, QT_TRANSLATE_NOOP("Coprime", "Remove a contact or a group")},
        {"group", makeGroup, QT_TRANSLATE_NOOP("Coprime", "Make or show a group of people")},
        {"encrypt", makeEncrypt, QT_TRANSLATE_NOOP("Coprime", "Encrypt files or folders")},
        {"decrypt", makeDecrypt, QT_TRANSLATE_NOOP("Coprime", "Open encrypted files")},
        {"reencrypt", makeReencrypt, QT_TRANSLATE_NOOP("Coprime", "Change who can open encrypted files")},
        {"inspect", makeInspect, QT_TRANSLATE_NOOP("Coprime", "Show what a file is, and who can open it")},
        {"sign", makeSign, QT_TRANSLATE_NOOP("Coprime", "Sign files or folders")},
        {"verify", makeVerify, QT_TRANSLATE_NOOP("Coprime", "Check signatures")},
        {"mail", makeMail, QT_TRANSLATE_NOOP("Coprime", "Send files or a message by encrypted mail")},
        {"ca init", makeCaInit, QT_TRANSLATE_NOOP("Coprime", "Create your own authority")},
        {"ca issue", makeCaIssue, QT_TRANSLATE_NOOP("Coprime", "Answer a request with a certificate")},
        {"ca list", makeCaList, QT_TRANSLATE_NOOP("Coprime", "List what your authority has issued")},
        {"ca revoke", makeCaRevoke, QT_TRANSLATE_NOOP("Coprime", "Revoke a member's key")},
        {"ca crl", makeCaCrl, QT_TRANSLATE_NOOP("Coprime", "Write out the revocation list")},
        {"ca export", makeCaExport,
         QT_TRANSLATE_NOOP("Coprime", "Write out the authority's certificate, or a team file")},
        {"config", makeConfig, QT_TRANSLATE_NOOP("Coprime", "Show or change the settings")},
        {"speed", makeSpeed, QT_TRANSLATE_NOOP("Coprime", "Time RSA on this computer")},
    });
    return {.name = "coprime-cli",
            .summary = QT_TRANSLATE_NOOP(
                "Coprime", "RSA keys, encrypted files and signatures. With no command, a menu."),
            .commands = rows,
            .hasMenu = true};
}

} // namespace coprime::cli
