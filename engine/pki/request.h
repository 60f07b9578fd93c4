#pragma once

#include "pki/identity.h"
#include "pki/public_key.h"

namespace coprime::pki {

/// What Coprime takes from a PKCS #10 certificate request. The extensions that it asks for are dropped.
struct Request {
    Identity identity;
    PublicKey key;

    /// Nothing if it is no request. One that its own key did not sign is Damaged.
    static std::optional<Request> fromDer(ByteView der);
};

} // namespace coprime::pki
