#pragma once

#include "jobs/files/decrypt.h"
#include "jobs/files/receivers.h"
#include "jobs/files/unlocker.h"
#include "jobs/signature.h"

namespace coprime::jobs {

/// Opens any number of encrypted files. Safe on several threads at once. If a call returns, what the
/// receiver took is as it was encrypted, and as it was signed. A subject names the file in a question.
class Decryptor {
public:
    Decryptor(const Opening &opening, Context &context);

    /// An age file, with plain content or a bundle, or a file of the 2003 RSA tool.
    Provenance decrypt(Source &encrypted, const QString &subject, Receiver &receiver,
                       unsigned threads = coreCount());
    /// A ZIP that has no single folder or file at its top is put into a folder of the given name.
    void decryptZip(const Path &zip, const std::string &folderName, Receiver &receiver);
    SecretBytes findZipPassword(const Path &zip, const QString &subject);
    /// Fails unless the verdict satisfies Opening::signer.
    void checkSigner(const Verdict &verdict) const;

private:
    Provenance decryptLegacy(Source &encrypted, Receiver &receiver);
    Verdict checkList(ByteView list, ByteView signature);
    QStringList otherReaders(const std::vector<std::string> &signedFor, const Unlocker::Opened &opened) const;

    Context &m_context;
    Unlocker m_unlocker;
    SignatureChecker m_checker;
    store::People m_signers;
    QString m_signerName;
};

} // namespace coprime::jobs
