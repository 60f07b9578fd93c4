#include "target.h"

#include "age/keys.h"
#include "pki/openssh_key.h"
#include "store/people_file.h"

#include <algorithm>

namespace coprime::fuzz {
namespace {

void requireSameWhenRewritten(const age::PublicKey &key)
{
    std::optional<age::PublicKey> again;
    accepts([&] { again = age::parsePublicKey(age::toText(key)); });
    require(again == key, "A public key is read as it was written.");
}

/// The binary forms are given as they are, since a change to base64 rarely leaves it valid.
bool sshKeys(ByteView input)
{
    const bool isWire = accepts([&] { requireSameWhenRewritten(age::fromSshWire(input)); });
    const bool isLine = accepts([&] { requireSameWhenRewritten(age::parsePublicKey(asText(input))); });
    const bool isFile = accepts([&] { store::PeopleFile::from({}, input, "Ada"); });
    const bool isPrivate = accepts([&] {
        if (const pki::OpenSshKey container(toSecret(input)); !container.isProtected())
            container.key();
    });
    return isWire || isLine || isFile || isPrivate;
}

bool pem(ByteView input)
{
    std::vector<pki::PemBlock> blocks;
    accepts([&] { blocks = pki::findPemBlocks(asText(pki::toUtf8(input))); });
    for (const pki::PemBlock &block : blocks) {
        const auto again = pki::findPemBlocks(asText(pki::toPem("DATA", block.der)));
        require(again.size() == 1 && again.front().der == block.der, "A block is read as it was written.");
    }
    return accepts([&] {
        for (const pki::StoredKey &key : store::PeopleFile::read(input, "Ada").contents.privateKeys) {
            if (!key.isProtected())
                key.open({});
        }
    });
}

FUZZ_TARGET("ssh_keys", sshKeys)
FUZZ_TARGET("pem", pem)

} // namespace
} // namespace coprime::fuzz
