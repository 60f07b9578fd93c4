#pragma once

#include "jobs/context.h"
#include "jobs/files/batch.h"
#include "jobs/mail/opened_mail.h"

namespace coprime::jobs {

/// How to open files. A password is asked for if one is needed, and then tried on the other files too.
struct Opening {
    std::vector<Path> keyFiles{}; ///< Private keys to use instead of the user's own.
    QString signer{};             ///< If set, content that this person did not sign is refused.
};

/// What came with the content. Content that does not match its signature is no verdict but the error Altered.
struct Provenance {
    Verdict verdict{};
    /// Set if it was signed for others, and encrypted anew for this reader: their names, safe to show.
    QStringList firstMeantFor{};
    std::optional<QString> message{}; ///< A bundle's MESSAGE.txt, as it came. It is not saved.
    bool isUnprotected =
        false; ///< A change to the file would have gone unnoticed. The verdict's findings say so.
};

struct DecryptRequest {
    std::vector<Path> inputs; ///< age files, ZIP files and mail. "-" is standard input.
    Opening opening{};
    Placement placement{};
    bool isPasted = false; ///< The inputs are text that holds armor, as for decryptText().
    /// Placement::named also names what a bundle or a ZIP holds, instead of a folder to unpack that into.
    bool isSaveAs = false;
};

struct DecryptedFile {
    Path output; ///< Empty if a bundle held only a message.
    bool isFolder = false;
    Provenance provenance{};
    std::optional<UnpackedMail>
        mail{}; ///< Set for a mail. The output is then the folder that received its files.
};

/// F.age becomes F. A bundle is planned as F for F.tar.age, but takes the name that it was packed under.
/// If that is another and exists, it is replaced only within Placement::named, or else after a question.
Plan planDecryption(const DecryptRequest &request, Context &context);
FileResults<DecryptedFile> decryptFiles(const DecryptRequest &request, Context &context);

/// Decrypted content, for showing. Nothing is written to disk.
struct Preview {
    std::optional<QString> text; ///< As it came. Nothing if the content is binary, or a folder.
    bool isWhole = true;         ///< False if the text is only the first 256 KiB of a file.
    Provenance provenance{};
};

struct PastedRequest {
    QString text; ///< Armor, also if it is quoted, indented or among other words.
    Opening opening{};
    Placement placement{}; ///< Only for savePasted(), which needs one of its paths.
};

Preview decryptText(const PastedRequest &request, Context &context);
/// For pasted armor whose content is not text.
DecryptedFile savePasted(const PastedRequest &request, Context &context);

/// Reads only the start of a file, but all of a bundle, since its verdict depends on that. A ZIP has none.
Preview previewFile(const Path &file, const Opening &opening, Context &context);

} // namespace coprime::jobs
