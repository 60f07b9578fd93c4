#pragma once

#include "store/person.h"

#include <QStringList>

namespace coprime::jobs {

/// The answer to two questions: is the content unchanged, and who signed it? All its text is safe to show.
struct Verdict {
    enum class Content { Intact, Altered, Unsigned };
    enum class Level {
        Good,    ///< Intact, and the signer is the user, confirmed or certified.
        Caution, ///< Intact, but the signer is unconfirmed or expired, or the method is weak.
        Bad,     ///< Altered, or the signer is revoked.
        None,    ///< Not signed.
    };

    Content content = Content::Unsigned;
    /// With their standing, and only if the content is intact. A revoked signer comes first, or else the one
    /// who is trusted most; the first decides the level.
    store::People signers{};
    bool isWeak = false;    ///< The first signer used SHA-1 or a short key, or an authority of theirs did.
    QDateTime signedAt{};   ///< The first signer's own claim; may be invalid.
    QString method{};       ///< Such as "RSA-PSS, SHA256".
    QStringList findings{}; ///< More that the user must see, a sentence each: "Changed: “a.txt”."

    static Verdict altered(QStringList findings)
    {
        return {.content = Content::Altered, .findings = std::move(findings)};
    }

    Level level() const;
    /// Null unless the content is intact.
    const store::Person *signer() const { return signers.empty() ? nullptr : &signers.front(); }
    /// Whether comparing fingerprints with signer() is the next step.
    bool offersConfirming() const;

    /// Brings it up to date after the user has confirmed this person, without reading the content again.
    void noteConfirmed(const store::Person &person);
    /// Such as "Signed by Ada <ada@example.org>, and unchanged."
    QString headline() const;
    /// Who vouches for the signer, or what to do; then the findings.
    QStringList explanation() const;
    /// Label and value: each signer's key and fingerprint, the time and the method.
    std::vector<std::pair<QString, QString>> details() const;
};

/// "intact", "altered" or "unsigned": the same in every language, for scripts.
QString keywordFor(Verdict::Content content);

} // namespace coprime::jobs
