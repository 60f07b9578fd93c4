#pragma once

#include "age/armor.h"
#include "age/recipient.h"
#include "base/parallel.h"

namespace coprime::age {

/// How many bytes from the start of a file looksLikeAge() wants to see.
constexpr std::size_t sniffSize = 4096;

/// Whether this is the start of an age file, even one that Reader can only explain.
bool looksLikeAge(ByteView start);

/// Whether the file is in the age format from its start, with no other words that rewriting it would lose.
bool isPlainlyAge(ByteView start);

/// An age file, binary or armored, read once from start to end.
class Reader {
public:
    /// Reads the header. The source must outlive the reader.
    explicit Reader(Source &source);
    ~Reader();

    const Header &header() const { return m_header; }
    bool isArmored() const { return m_isArmored; }
    bool needsPassword() const { return m_needsPassword; }
    /// The size of the plaintext in a binary file of this size. Nothing if no whole file has that size.
    std::optional<std::uint64_t> plainSize(std::uint64_t fileSize) const;

    /// The file key, or nothing if no identity fits.
    std::optional<SecretBytes> unlock(std::span<const Identity> identities) const;
    /// The plaintext, which lives as long as the reader. Only authenticated bytes come out of it.
    BlockSource &open(ByteView fileKey, unsigned threads = coreCount());

private:
    Source &withoutArmor();
    void checkHeader(ByteView fileKey) const;

    PeekingSource m_input;
    bool m_isArmored = false;
    Bytes m_mended;
    std::unique_ptr<Source> m_unarmored;
    PeekingSource m_binary;
    Header m_header;
    bool m_needsPassword;
    Bytes m_nonce;
    std::unique_ptr<BlockSource> m_plain;
};

} // namespace coprime::age
