// The messages between ranks. Rank 0 sends each other rank an Order. Each of a rank's threads then sends
// the Outcomes of its last portion and gets the next, until a portion is empty. Last, the rank says why it
// stopped, if it failed.
#pragma once

#include "age/curve_recipient.h"
#include "ranks/work.h"

#include <QDataStream>

namespace coprime::cluster {

constexpr int orderTag = 0;
constexpr int stoppedTag = 1;
constexpr int firstThreadTag = 2;

/// The members of a message are what its parts() ties together.
template <typename Message>
concept HasParts = requires(Message &message) { Message::parts(message); };

template <HasParts Message>
QDataStream &operator<<(QDataStream &stream, const Message &message)
{
    return std::apply([&](const auto &...parts) -> QDataStream & { return (stream << ... << parts); },
                      Message::parts(message));
}

template <HasParts Message>
QDataStream &operator>>(QDataStream &stream, Message &message)
{
    return std::apply([&](auto &...parts) -> QDataStream & { return (stream >> ... >> parts); },
                      Message::parts(message));
}

struct Order {
    QByteArray command{}; ///< Empty if there is nothing to do.
    Fields setup{};
    QByteArray home{}; ///< Empty for the rank's usual one.
    bignum::BackendKind backend = bignum::BackendKind::Auto;
    unsigned threads = 0; ///< 0 for the rank's share of its machine.

    static auto parts(auto &self)
    {
        return std::tie(self.command, self.setup, self.home, self.backend, self.threads);
    }
};

struct Assignment {
    quint64 item = 0;
    Fields fields{};
    QByteArray sealedSecret{};

    static auto parts(auto &self) { return std::tie(self.item, self.fields, self.sealedSecret); }
};
using Portion = QList<Assignment>;

struct Outcome {
    quint64 item = 0;
    Fields values{};
    QString failure{};

    static auto parts(auto &self) { return std::tie(self.item, self.values, self.failure); }
};

struct Pull {
    QByteArray rankKey{}; ///< RankKey::publicKey()
    unsigned threads = 1;
    QList<Outcome> outcomes{};

    static auto parts(auto &self) { return std::tie(self.rankKey, self.threads, self.outcomes); }
};

template <typename Message>
QByteArray pack(const Message &message)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODeviceBase::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << message;
    return bytes;
}

template <typename Message>
Message unpack(const QByteArray &bytes)
{
    Message message{};
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_0);
    stream >> message;
    if (stream.status() != QDataStream::Ok || !stream.atEnd())
        fail(ErrorCode::Damaged, Tr::tr("A message from another rank cannot be read."),
             Tr::tr("Install the same version of Coprime on every machine."));
    return message;
}

/// An age key that a rank makes for one run. A new private key comes back under its passphrase, which would
/// protect nothing if it had crossed the same network in the clear.
class RankKey {
public:
    RankKey();

    QByteArray publicKey() const;
    static QByteArray seal(ByteView secret, const QByteArray &publicKey);
    SecretBytes open(const QByteArray &sealed) const;

private:
    age::X25519PrivateKey m_key;
};

} // namespace coprime::cluster
