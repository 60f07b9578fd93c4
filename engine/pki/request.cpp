#include "pki/request.h"

#include "io/message.h"
#include "pki/names.h"

namespace coprime::pki {

std::optional<Request> Request::fromDer(ByteView der)
{
    const RequestHandle request =
        decode<X509_REQ_free>(d2i_X509_REQ, der, required(X509_REQ_new_ex(routedContext(), nullptr)));
    auto key = request ? PublicKey::fromDer(encode(i2d_X509_PUBKEY, X509_REQ_get_X509_PUBKEY(request.get())))
                       : std::nullopt;
    if (!key)
        return std::nullopt;
    const KeyHandle signer = toHandle(*key);
    if (!signer || !succeeded(X509_REQ_verify_ex(request.get(), signer.get(), routedContext(), nullptr)))
        fail(ErrorCode::Damaged, Tr::tr("The request does not match its signature, so it was altered."),
             Tr::tr("Ask for a new one."));

    auto *extensions = X509_REQ_get_extensions(request.get());
    const AlternativeNames alternatives(
        static_cast<GENERAL_NAMES *>(X509V3_get_d2i(extensions, NID_subject_alt_name, nullptr, nullptr)));
    sk_X509_EXTENSION_pop_free(extensions, X509_EXTENSION_free);
    return Request{identityOf(X509_REQ_get_subject_name(request.get()), alternatives.get()), std::move(*key)};
}

} // namespace coprime::pki
