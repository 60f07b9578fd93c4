#pragma once

#include "jobs/recipients.h"

namespace coprime::jobs {

/// Who can open what is encrypted, and in what form it is written.
struct Protection {
    enum class Kind {
        People,
        Password,
        Zip, ///< Under a generated password. It can be neither signed nor armored.
    };

    Kind kind = Kind::People;
    RecipientChoice people{};
    SecretBytes password{}; ///< In UTF-8, for Kind::Password.
    bool sign = false;
    bool armor = false;
};

/// Who can open the outputs of one job.
struct Audience {
    std::vector<Recipient> recipients; ///< Empty for a password or a ZIP.
    SecretBytes zipPassword;           ///< In ASCII. It is kept nowhere else, so it must be shown.
    QStringList notes;                 ///< Sentences that the sender should read, safe to show.
};

} // namespace coprime::jobs
