#include "io/sha256.h"

#include "base/handle.h"
#include "io/message.h"

#include <openssl/evp.h>

namespace coprime {
namespace {

void checkHashing(bool succeeded)
{
    if (!succeeded)
        fail(ErrorCode::Internal, Tr::tr("The cryptographic library failed."));
}

} // namespace

struct Sha256::State {
    Handle<EVP_MD_CTX, EVP_MD_CTX_free> context{EVP_MD_CTX_new()};
};

Sha256::Sha256() : m_state(std::make_unique<State>())
{
    checkHashing(m_state->context && EVP_DigestInit_ex2(m_state->context.get(), EVP_sha256(), nullptr) == 1);
}

Sha256::~Sha256() = default;

void Sha256::write(ByteView bytes)
{
    checkHashing(EVP_DigestUpdate(m_state->context.get(), bytes.data(), bytes.size()) == 1);
}

Sha256::Digest Sha256::finish()
{
    Digest digest{};
    checkHashing(EVP_DigestFinal_ex(m_state->context.get(), digest.data(), nullptr) == 1 &&
                 EVP_DigestInit_ex2(m_state->context.get(), nullptr, nullptr) == 1);
    return digest;
}

} // namespace coprime
