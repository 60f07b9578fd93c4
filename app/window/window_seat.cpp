#include "window_seat.h"

#include "io/message.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace coprime {
namespace {

/// How long a later start waits for the first, which may itself be starting.
constexpr int patienceMs = 5000;

/// In the user's private runtime folder, so that nobody else can listen or connect.
QString socketPathFor(const store::Home &home)
{
    std::error_code ignored;
    const QByteArray name = QCryptographicHash::hash(weakly_canonical(home.privateKeys, ignored).c_str(),
                                                     QCryptographicHash::Sha256);
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    return folder.isEmpty() ? QString() : folder + "/coprime-" + name.toHex().left(16);
}

} // namespace

WindowSeat::WindowSeat(const store::Home &home)
    : m_socketPath(socketPathFor(home)), m_lock(m_socketPath + ".lock")
{
    m_lock.setStaleLockTime(0); // Only the end of its owner frees it.
}

bool WindowSeat::handOver(const Launch &launch)
{
    QLocalSocket socket;
    for (const QDeadlineTimer deadline(patienceMs); !socket.waitForConnected(0); QThread::msleep(10)) {
        if (m_socketPath.isEmpty() || deadline.hasExpired())
            return false;
        if (m_lock.tryLock()) {
            QLocalServer::removeServer(m_socketPath);
            m_server.listen(m_socketPath);
        }
        if (m_lock.error() != QLockFile::LockFailedError)
            return false;
        socket.connectToServer(m_socketPath);
    }
    QByteArrayList names;
    for (const Path &file : launch.files)
        names << file.c_str();
    QDataStream stream(&socket);
    stream << launch.purpose << names;
    return socket.waitForReadyRead(patienceMs);
}

void WindowSeat::onLaunch(std::function<void(Launch)> receive)
{
    const auto read = [receive = std::move(receive)](QLocalSocket *socket) {
        Launch launch;
        QByteArrayList names;
        QDataStream stream(socket);
        stream.startTransaction();
        stream >> launch.purpose >> names;
        if (!stream.commitTransaction())
            return;
        socket->putChar('\n');
        for (const QByteArray &name : names)
            launch.files.emplace_back(name.toStdString());
        receive(std::move(launch));
    };
    QObject::connect(&m_server, &QLocalServer::newConnection, [this, read] {
        QLocalSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QLocalSocket::readyRead, [socket, read] { read(socket); });
    });
}

} // namespace coprime
