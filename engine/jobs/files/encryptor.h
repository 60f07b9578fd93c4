#pragma once

#include "age/recipient.h"
#include "archive/bundle_source.h"
#include "base/parallel.h"
#include "jobs/files/protection.h"
#include "pki/signer.h"

namespace coprime::jobs {

/// The most plaintext that is held in memory where it cannot stream: signed content to or from a pipe.
constexpr std::size_t largestHeldContent = 256 << 20;
/// Stands among a signed list's recipients for whoever knows the password.
constexpr std::string_view passwordReader = "password";

/// What goes into one archive.
struct Parcel {
    std::vector<Path> paths{};
    std::string folderName{};          ///< Made to hold the paths. Without it there is at most one.
    std::optional<ByteView> message{}; ///< Becomes MESSAGE.txt.
};

/// Encrypts any number of things for one audience. Safe on several threads at once.
class Encryptor {
public:
    /// Finds the recipients, and unlocks the user's key if it is to sign.
    Encryptor(const Protection &protection, Context &context);

    const Audience &audience() const { return m_audience; }

    /// As an age file of just these bytes, never signed.
    void encrypt(Source &plain, Sink &output, unsigned threads = coreCount()) const;
    /// As a bundle or a ZIP. Returns what was left out. The size of folders is added to the progress's total.
    std::vector<Path> pack(const Parcel &parcel, Sink &output, unsigned threads = coreCount()) const;

private:
    void addPeople(const RecipientChoice &choice);
    void noteWhoIsLeftOut();
    archive::BundleSigning signing() const;

    Context &m_context;
    bool m_armor;
    Audience m_audience;
    std::vector<age::Recipient> m_recipients;
    std::optional<pki::Signer> m_signer;
};

/// Fails with Usage for a combination that no format has.
void checkProtection(const Protection &protection);

} // namespace coprime::jobs
