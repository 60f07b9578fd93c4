#include "target.h"

#include "io/message.h"
#include "jobs/keys/backup_text.h"
#include "jobs/keys/legacy_file.h"
#include "store/directory.h"

#include <QTemporaryDir>

#include <fstream>

namespace coprime::fuzz {
namespace {

/// For the parsers that open their files themselves.
const store::Home &scratchHome()
{
    static const QTemporaryDir folder;
    static const store::Home home = store::Home::under(toPath(folder.path()));
    return home;
}

void putInScratchHome(const Path &file, ByteView content)
{
    create_directories(file.parent_path());
    require((std::ofstream(file) << asText(content) << std::flush).good(), "The scratch home is writable.");
}

/// The input is the public file, the private file and an encrypted file, with a form feed between them.
bool legacyFiles(ByteView input)
{
    std::array<ByteView, 3> files;
    for (ByteView &file : files) {
        file = asBytes(asText(input).substr(0, asText(input).find('\f')));
        input = input.subspan(std::min(input.size(), file.size() + 1));
    }
    putInScratchHome(scratchHome().publicKey, files[0]);
    return accepts([&] {
        if (store::legacyKindOf(files[1]) != store::LegacyFile::Private ||
            !jobs::looksLikeLegacyFile(files[2]))
            fail(ErrorCode::WrongFormat, "The jobs go no further with such files.");
        MemorySource encrypted(files[2]);
        Progress progress;
        jobs::decryptLegacyFile(encrypted, {store::readLegacyKey(files[1], scratchHome().privateKeys)},
                                progress);
    });
}

/// Keys and certificates are parsed on first use.
void useContacts(const store::Contacts &contacts)
{
    const SecretBytes saved = contacts.toFile();
    SecretBytes savedAgain;
    accepts([&] { savedAgain = store::Contacts::parse(saved, "contacts.json").toFile(); });
    require(savedAgain == saved, "Contacts are read as they were saved.");
    const store::Directory directory(scratchHome(), contacts);
    for (const store::Person &person : directory.everyone()) {
        accepts([&] { person.ageKey(); });
        if (person.hasCertificate())
            directory.judgeSigner(person.certificates().at(0), {});
    }
}

/// The input is tried as each file of the store, and as the text of a backup.
bool storeFiles(ByteView input)
{
    putInScratchHome(scratchHome().legacyKeysFile(), input);
    const std::array outcomes{accepts([&] { useContacts(store::Contacts::parse(input, "contacts.json")); }),
                              accepts([&] { store::OwnAuthority::parse(input, "authority.json").toFile(); }),
                              accepts([&] { store::currentCountOf(store::parseOwnKeys(input)); }),
                              accepts([&] { store::loadLegacyKeys(scratchHome()); }), accepts([&] {
                                  if (!jobs::startsLikeBackup(input))
                                      fail(ErrorCode::WrongFormat, "It is no backup.");
                                  jobs::BackupRecords::from(pki::KeyFile::read(input).records, "backup");
                              })};
    return std::ranges::count(outcomes, true) > 0;
}

FUZZ_TARGET("legacy_files", legacyFiles)
FUZZ_TARGET("store", storeFiles)

} // namespace
} // namespace coprime::fuzz
