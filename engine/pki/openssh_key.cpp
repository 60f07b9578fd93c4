#include "pki/openssh_key.h"

#include "base/handle.h"
#include "base/result.h"
#include "io/input_file.h"
#include "io/message.h"
#include "io/ssh_wire.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace coprime::pki {
namespace {

constexpr std::string_view sshMagic{"openssh-key-v1\0", 15};
/// About half a minute. ssh-keygen's default is 16.
constexpr std::uint32_t mostBcryptRounds = 4096;

[[noreturn]] void failDamagedSshKey()
{
    fail(ErrorCode::Damaged, Tr::tr("The OpenSSH private key is damaged."),
         Tr::tr("Get a whole, unchanged copy."));
}

/// A file that is on no disk. Its number is above those that a child is given.
Descriptor memoryFileWith(ByteView content)
{
    const Descriptor made(memfd_create("coprime", MFD_CLOEXEC));
    Descriptor file(fcntl(made.get(), F_DUPFD_CLOEXEC, 10));
    if (!file || fchmod(file.get(), 0600) != 0)
        failToWrite("memfd");
    writeAll(file, content, "memfd");
    lseek(file.get(), 0, SEEK_SET);
    return file;
}

SecretBytes contentOfMemoryFile(Descriptor file)
{
    lseek(file.get(), 0, SEEK_SET);
    InputFile input(std::move(file), "memfd");
    return readUpTo(input, 1 << 20);
}

/// In a session of its own it has no terminal, and so reads the passphrase from standard input.
bool removeSshPassphrase(const Descriptor &key, const Descriptor &passphrase, const Descriptor &messages)
{
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    const Handle<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> ownedActions(&actions);
    int number = 0;
    for (const Descriptor *file : {&passphrase, &messages, &messages, &key})
        posix_spawn_file_actions_adddup2(&actions, file->get(), number++);
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    const Handle<posix_spawnattr_t, posix_spawnattr_destroy> ownedAttributes(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    const std::array<const char *, 7> words{"ssh-keygen", "-p", "-N", "", "-f", "/dev/fd/3", nullptr};
    const std::array<const char *, 2> environment{"SSH_ASKPASS_REQUIRE=never", nullptr};
    pid_t child = 0;
    if (posix_spawnp(&child, words[0], &actions, &attributes, const_cast<char **>(words.data()),
                     const_cast<char **>(environment.data())) != 0)
        fail(ErrorCode::NotFound,
             Tr::tr("An OpenSSH key with a passphrase needs ssh-keygen, which is missing."),
             Tr::tr("Install the package openssh-client."));
    int status = -1;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    return status == 0;
}

} // namespace

OpenSshKey::OpenSshKey(SecretBytes container) : m_container(std::move(container))
{
    if (!asText(m_container).starts_with(sshMagic))
        failDamagedSshKey();
    std::string_view type;
    std::uint32_t rounds = 0;
    const auto parsed = attempt([&] {
        SshReader reader(ByteView(m_container).subspan(sshMagic.size()));
        m_isProtected = reader.text() != "none";
        const std::string_view derivation = reader.text();
        if (SshReader options(reader.string()); derivation == "bcrypt") {
            options.string();
            rounds = options.uint32();
        }
        const std::uint32_t count = reader.uint32();
        type = SshReader(reader.string()).text();
        m_privateStart = m_container.size() - reader.rest().size();
        reader.string();
        return count;
    });
    if (!parsed || *parsed != 1)
        failDamagedSshKey();
    if (type != "ssh-rsa" && type != "ssh-ed25519")
        failNotRsa(type);
    if (rounds > mostBcryptRounds)
        fail(ErrorCode::OverLimit,
             Tr::tr("Trying a password on this key would take more work than the limit allows."),
             Tr::tr("Save it again with at most %1 rounds.").arg(mostBcryptRounds));
}

std::optional<OpenSshKey> OpenSshKey::decrypted(ByteView passphrase) const
{
    if (!m_isProtected)
        return *this;
    SecretBytes line = toSecret(passphrase);
    line.push_back('\n');
    Descriptor key = memoryFileWith(toPem(label, m_container));
    Descriptor messages = memoryFileWith({});
    if (removeSshPassphrase(key, memoryFileWith(line), messages))
        return OpenSshKey(findPemBlocks(asText(contentOfMemoryFile(std::move(key)))).at(0).der);
    const QString said = QString::fromUtf8(QByteArrayView(contentOfMemoryFile(std::move(messages))));
    if (!said.contains("incorrect passphrase"))
        fail(ErrorCode::WrongFormat, Tr::tr("ssh-keygen cannot open this key, whatever the password: %1.")
                                         .arg(visible(said.section(':', -1).trimmed())));
    return std::nullopt;
}

std::variant<StoredKey, Ed25519PrivateKey> OpenSshKey::key() const
{
    SshReader reader(SshReader(ByteView(m_container).subspan(m_privateStart)).string());
    if (const std::uint32_t check = reader.uint32(); m_isProtected || reader.uint32() != check)
        failDamagedSshKey();
    if (reader.text() == "ssh-rsa") {
        std::array<rsa::Natural, 6> numbers;
        for (rsa::Natural &number : numbers)
            number = rsa::Natural::fromBytes(reader.mpint());
        const auto &[n, e, d, qInv, p, q] = numbers;
        return StoredKey::from(rsa::completeNumbers(n, e, d, p, q));
    }
    const ByteView point = reader.string();
    const ByteView seedAndPoint = reader.string();
    if (point.size() != 32 || seedAndPoint.size() != 64)
        failDamagedSshKey();
    return Ed25519PrivateKey{toSecret(seedAndPoint.first(32)), PublicKey(KeyKind::Ed25519, point)};
}

} // namespace coprime::pki
