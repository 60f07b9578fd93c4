#include "pki/key_file.h"

#include "io/message.h"

#include <algorithm>
#include <set>

namespace coprime::pki {
namespace {

template <typename T>
bool addIfRead(std::vector<T> &list, std::optional<T> item)
{
    if (item)
        list.push_back(std::move(*item));
    return item.has_value();
}

bool addByContent(KeyFile &file, const PemBlock &block)
{
    return addIfRead(file.privateKeys, StoredKey::from(block)) ||
           addIfRead(file.certificates, Certificate::fromDer(block.der)) ||
           addIfRead(file.publicKeys, PublicKey::fromDer(block.der)) ||
           addIfRead(file.crls, Crl::fromDer(block.der)) ||
           addIfRead(file.requests, Request::fromDer(block.der));
}

void refuseForeignKinds(std::string_view text)
{
    const auto holds = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
    if (holds("-----BEGIN PGP P"))
        fail(ErrorCode::WrongFormat, Tr::tr("This is an OpenPGP key, which Coprime does not use."),
             Tr::tr("Use GnuPG for it, or ask its owner for a Coprime, SSH or age key."));
    if (holds("PuTTY-User-Key-File"))
        fail(ErrorCode::WrongFormat, Tr::tr("This is a PuTTY private key, which Coprime does not read."),
             Tr::tr("In PuTTYgen, choose Conversions and then Export OpenSSH Key."));
    if (holds("-----BEGIN EC PRIVATE KEY") || holds("-----BEGIN DSA PRIVATE KEY"))
        fail(ErrorCode::WrongFormat, Tr::tr("This is an elliptic-curve or DSA private key, not an RSA key."),
             Tr::tr("Use the program that made it, or make an RSA key."));
    if (holds("-----BEGIN OPENSSH PRIVATE KEY"))
        fail(
            ErrorCode::WrongFormat,
            Tr::tr("This is a private key in OpenSSH's own format, which Coprime does not read."),
            Tr::tr(
                "Its public key is in the .pub file. “ssh-keygen -p -m PKCS8 -f COPY” converts a copy of it."));
}

void checkKeysMatchCertificates(const KeyFile &file)
{
    if (file.certificates.empty())
        return;
    std::set<Bytes> certified;
    for (const Certificate &certificate : file.certificates)
        certified.insert(certificate.key().der());
    if (!std::ranges::all_of(file.publicKeys,
                             [&](const PublicKey &key) { return certified.contains(key.der()); }))
        fail(ErrorCode::Refused,
             Tr::tr("The public key differs from the key in the certificate that comes with it."),
             Tr::tr("Someone may have swapped it. Ask its owner for the file again."));
}

} // namespace

KeyFile KeyFile::read(ByteView content)
{
    constexpr std::uint8_t derSequence = 0x30;
    KeyFile file;
    if (!content.empty() && content[0] == derSequence && addByContent(file, {{}, toSecret(content)}))
        return file;

    const SecretBytes text = toUtf8(content);
    refuseForeignKinds(asText(text));
    for (const PemBlock &block : findPemBlocks(asText(text))) {
        const std::string_view label = block.label;
        const bool isOurs =
            label.ends_with("KEY") || label.ends_with("CRL") || label.find("CERTIFICATE") != label.npos;
        if (isOurs && !addByContent(file, block))
            fail(ErrorCode::Damaged,
                 Tr::tr("The %1 block is damaged.").arg(inQuotes(QString::fromStdString(block.label))),
                 Tr::tr("Get a whole, unchanged copy."));
    }
    checkKeysMatchCertificates(file);
    return file;
}

bool KeyFile::isEmpty() const
{
    return privateKeys.empty() && publicKeys.empty() && certificates.empty() && crls.empty() &&
           requests.empty();
}

Bytes toPem(const PublicKey &key)
{
    return toBytes(toPem("PUBLIC KEY", key.der()));
}

Bytes toPem(const Certificates &certificates)
{
    Bytes pem;
    for (const Certificate &certificate : certificates)
        append(pem, toPem("CERTIFICATE", certificate.der()));
    return pem;
}

Bytes toPem(const Crl &crl)
{
    return toBytes(toPem("X509 CRL", crl.der()));
}

Bytes toPem(const PublicKey &key, const Certificates &certificates)
{
    Bytes pem = toPem(key);
    append(pem, toPem(certificates));
    return pem;
}

} // namespace coprime::pki
