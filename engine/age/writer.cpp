#include "age/writer.h"

#include "age/armor.h"
#include "age/password_recipient.h"
#include "age/payload.h"
#include "base/random.h"
#include "io/message.h"

namespace coprime::age {
namespace {

void writeBinary(std::span<const Recipient> recipients, Source &plain, Sink &output, unsigned threads)
{
    if (recipients.empty())
        fail(ErrorCode::Usage, Tr::tr("There is nobody to encrypt for."));
    const SecretBytes fileKey = randomBytes(fileKeySize);
    std::vector<Stanza> stanzas;
    for (const Recipient &wrap : recipients) {
        stanzas.push_back(wrap(fileKey));
        if (stanzas.back().type == kind::password && recipients.size() != 1)
            fail(ErrorCode::Usage, Tr::tr("A file is either for people or for a password, not for both."));
    }
    const SecretBytes nonce = randomBytes(payloadNonceSize);
    Bytes start = toBytes(asBytes(toText(makeHeader(std::move(stanzas), fileKey))));
    append(start, nonce);

    const std::unique_ptr<BlockSource> chunks = sealPayload(plain, fileKey, nonce, threads);
    output.write(start);
    chunks->drainTo(output);
}

} // namespace

void encrypt(std::span<const Recipient> recipients, Source &plain, Sink &output, WriteOptions options)
{
    if (options.armor) {
        ArmorWriter armor(output);
        writeBinary(recipients, plain, armor, options.threads);
        armor.finish();
    } else {
        writeBinary(recipients, plain, output, options.threads);
    }
}

} // namespace coprime::age
