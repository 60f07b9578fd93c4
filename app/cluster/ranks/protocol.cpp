#include "ranks/protocol.h"

#include "age/primitives.h"
#include "age/reader.h"
#include "age/writer.h"
#include "base/random.h"

namespace coprime::cluster {

RankKey::RankKey() : m_key{randomBytes(32), {}}
{
    m_key.publicKey = {age::x25519PublicKey(m_key.scalar)};
}

QByteArray RankKey::publicKey() const
{
    return QByteArray::fromStdString(age::toText(m_key.publicKey));
}

QByteArray RankKey::seal(ByteView secret, const QByteArray &publicKey)
{
    if (secret.empty())
        return {};
    MemorySource plain(secret);
    MemorySink sealed;
    age::encrypt(std::array{age::recipientFor(age::parsePublicKey(publicKey.toStdString()))}, plain, sealed,
                 {.threads = 1});
    return QByteArrayView(sealed.bytes()).toByteArray();
}

SecretBytes RankKey::open(const QByteArray &sealed) const
{
    if (sealed.isEmpty())
        return {};
    const Bytes bytes(sealed.begin(), sealed.end());
    MemorySource source(bytes);
    age::Reader reader(source);
    const SecretBytes fileKey = reader.unlock(std::array{age::x25519Identity(m_key)}).value();
    return readUpTo(reader.open(fileKey, 1), bytes.size());
}

} // namespace coprime::cluster
