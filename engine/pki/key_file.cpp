#include "pki/key_file.h"

#include "io/message.h"
#include "pki/openssl.h"
#include "pki/pkcs12.h"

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

bool addSingleItem(KeyFile &file, const PemBlock &block)
{
    return addIfRead(file.certificates, Certificate::fromDer(block.der)) ||
           addIfRead(file.privateKeys, StoredKey::from(block)) ||
           addIfRead(file.publicKeys, PublicKey::fromDer(block.der)) ||
           addIfRead(file.crls, Crl::fromDer(block.der)) ||
           addIfRead(file.requests, Request::fromDer(block.der));
}

void addPackedItem(KeyFile &file, SecretBytes der)
{
    if (!addSingleItem(file, {{}, std::move(der)}))
        fail(ErrorCode::Damaged, Tr::tr("A key or certificate in it is damaged."),
             Tr::tr("Get a whole, unchanged copy."));
}

/// The certificates and CRLs of a PKCS #7 SignedData.
bool addBundle(KeyFile &file, ByteView der)
{
    const auto bundle = decode<PKCS7_free>(d2i_PKCS7, der);
    if (!bundle || !PKCS7_type_is_signed(bundle.get()) || !bundle->d.sign)
        return false;
    const PKCS7_SIGNED *content = bundle->d.sign;
    for (int index = 0; index < sk_X509_num(content->cert); ++index)
        addPackedItem(file, encode<SecretBytes>(i2d_X509, sk_X509_value(content->cert, index)));
    for (int index = 0; index < sk_X509_CRL_num(content->crl); ++index)
        addPackedItem(file, encode<SecretBytes>(i2d_X509_CRL, sk_X509_CRL_value(content->crl, index)));
    return true;
}

bool addByContent(KeyFile &file, const PemBlock &block)
{
    return addSingleItem(file, block) || addBundle(file, block.der) ||
           addIfRead(file.pkcs12Files, isPkcs12(block.der) ? std::optional(block.der) : std::nullopt);
}

/// Returns false if the block is of a kind that belongs in a key file, but cannot be read.
bool addByLabel(KeyFile &file, const PemBlock &block)
{
    const std::string_view label = block.label;
    if (label == legacyKeyLabel)
        return addIfRead(file.legacyKeys, StoredKey::from(block));
    if (label.starts_with("COPRIME "))
        file.records.push_back(block);
    else if (label == OpenSshKey::label)
        file.openSshKeys.emplace_back(block.der);
    else if (label == "PKCS7" || label == "CMS") // It may as well be an encrypted message.
        addBundle(file, block.der);
    else if (label.ends_with("KEY") || label.ends_with("CRL") || label == "PKCS12" ||
             label.find("CERTIFICATE") != std::string_view::npos)
        return addByContent(file, block);
    return true;
}

/// Whether it starts as DER of more than 255 bytes does, or BER of no stated length, which no text can.
bool startsLikeDer(ByteView content)
{
    return content.size() > 1 && content[0] == 0x30 && content[1] >= 0x80 && content[1] <= 0x83;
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
    if (holds("BEGIN SSH2 ENCRYPTED PRIVATE KEY"))
        fail(ErrorCode::WrongFormat,
             Tr::tr("This is a private key in ssh.com's format, which Coprime does not read."),
             Tr::tr("“ssh-keygen -i -f FILE” converts it."));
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
    if (startsLikeDer(content))
        fail(ErrorCode::WrongFormat,
             Tr::tr("It is cut off or damaged, or else holds no RSA key, certificate or revocation list."),
             Tr::tr("Get a whole, unchanged copy."));

    const SecretBytes text = toUtf8(content);
    refuseForeignKinds(asText(text));
    for (const PemBlock &block : findPemBlocks(asText(text))) {
        if (!addByLabel(file, block))
            fail(ErrorCode::Damaged,
                 Tr::tr("The %1 block is damaged.").arg(inQuotes(QString::fromStdString(block.label))),
                 Tr::tr("Get a whole, unchanged copy."));
    }
    checkKeysMatchCertificates(file);
    return file;
}

bool KeyFile::unlock(const PasswordFinder &findPassword)
{
    bool tookPassword = false;
    // `open` gives nothing for a wrong password. Programs write a file "without" one under the empty one.
    const auto opened = [&](bool mayBeOpen, const auto &open) {
        auto result = mayBeOpen ? open(ByteView()) : std::nullopt;
        if (!result) {
            findPassword([&](ByteView password) { return (result = open(password)).has_value(); });
            tookPassword = true;
        }
        return std::move(result.value());
    };
    const auto decrypted = [&](const auto &key) {
        return opened(!key.isProtected(), [&](ByteView password) { return key.decrypted(password); });
    };
    for (const SecretBytes &der : std::exchange(pkcs12Files, {})) {
        for (SecretBytes &item : opened(true, [&](ByteView password) { return openPkcs12(der, password); }))
            addPackedItem(*this, std::move(item));
    }
    for (const OpenSshKey &container : std::exchange(openSshKeys, {})) {
        auto key = decrypted(container).key();
        if (auto *stored = std::get_if<StoredKey>(&key))
            privateKeys.push_back(std::move(*stored));
        else
            ed25519Keys.push_back(std::get<Ed25519PrivateKey>(std::move(key)));
    }
    for (std::vector<StoredKey> *keys : {&privateKeys, &legacyKeys})
        std::ranges::transform(*keys, keys->begin(), decrypted);
    return tookPassword;
}

bool KeyFile::holdsSecrets() const
{
    return !privateKeys.empty() || !legacyKeys.empty() || !ed25519Keys.empty() || !pkcs12Files.empty() ||
           !openSshKeys.empty();
}

bool KeyFile::isEmpty() const
{
    return !holdsSecrets() && publicKeys.empty() && certificates.empty() && crls.empty() && requests.empty();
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
