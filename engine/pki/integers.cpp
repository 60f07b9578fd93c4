#include "pki/integers.h"

#include "pki/openssl.h"

namespace coprime::pki {
namespace {

void wipeAndFree(ASN1_TYPE *element)
{
    if (ASN1_TYPE_get(element) == V_ASN1_INTEGER) {
        const ByteView digits = viewOf(element->value.integer);
        wipe(const_cast<std::uint8_t *>(digits.data()), digits.size());
    }
    ASN1_TYPE_free(element);
}

void freeSequence(ASN1_SEQUENCE_ANY *sequence)
{
    sk_ASN1_TYPE_pop_free(sequence, wipeAndFree);
}

} // namespace

std::vector<bignum::Natural> decodeIntegers(ByteView der)
{
    const auto sequence = decode<freeSequence>(d2i_ASN1_SEQUENCE_ANY, der);
    std::vector<bignum::Natural> integers;
    for (int index = 0; index < sk_ASN1_TYPE_num(sequence.get()); ++index) {
        const ASN1_TYPE *element = sk_ASN1_TYPE_value(sequence.get(), index);
        if (ASN1_TYPE_get(element) != V_ASN1_INTEGER ||
            ASN1_STRING_type(element->value.integer) != V_ASN1_INTEGER)
            break;
        integers.push_back(bignum::Natural::fromBytes(viewOf(element->value.integer)));
    }
    return integers;
}

SecretBytes encodeIntegers(const std::vector<bignum::Natural> &integers)
{
    const Handle<ASN1_SEQUENCE_ANY, freeSequence> sequence(required(sk_ASN1_TYPE_new_null()));
    for (const bignum::Natural &integer : integers) {
        // DER has no leading zeros, so the format itself tells each number's length in bytes.
        const SecretBytes digits = integer.toBytesVarTime();
        ASN1_TYPE *element = required(ASN1_TYPE_new());
        require(sk_ASN1_TYPE_push(sequence.get(), element) > 0);
        ASN1_TYPE_set(element, V_ASN1_INTEGER, required(ASN1_INTEGER_new()));
        require(ASN1_STRING_set(element->value.integer, digits.data(), static_cast<int>(digits.size())));
    }
    return encode<SecretBytes>(i2d_ASN1_SEQUENCE_ANY, sequence.get());
}

} // namespace coprime::pki
