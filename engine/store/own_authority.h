#pragma once

#include "pki/crl.h"
#include "store/own_keys.h"

namespace coprime::store {

/// The authority that the user runs: its key, and the record of all that it has signed.
struct OwnAuthority {
    struct Issued {
        pki::Certificate certificate;
        QDateTime revoked{}; ///< Invalid unless it is.
    };

    OwnKey key;
    pki::Crl crl; ///< The latest, which names every revoked certificate.
    std::uint64_t crlNumber = 1;
    std::vector<Issued> issued{};

    /// Nothing if the user has none.
    static std::optional<OwnAuthority> load(const Home &home);
    /// To and from the content of the file, which the path only names in an error.
    static OwnAuthority parse(ByteView content, const Path &file);
    SecretBytes toFile() const;
    void save(const Home &home, const StoreLock &lock) const;
};

} // namespace coprime::store
