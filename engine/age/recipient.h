#pragma once

#include "age/header.h"
#include "age/keys.h"

#include <functional>

namespace coprime::age {

/// Wraps a file key so that one reader can unwrap it. Safe on several threads.
using Recipient = std::function<Stanza(ByteView fileKey)>;

/// Gives the file key, or nothing if the stanza is for someone else. Safe on several threads.
using Identity = std::function<std::optional<SecretBytes>(const Stanza &)>;

/// The kinds of stanza that Coprime knows.
namespace kind {
constexpr std::string_view rsa = "ssh-rsa";
constexpr std::string_view ed25519 = "ssh-ed25519";
constexpr std::string_view x25519 = "X25519";
constexpr std::string_view password = "scrypt";
} // namespace kind

Recipient recipientFor(const PublicKey &key);

/// The type and the tag by which a stanza names its key, as in "ssh-rsa Yk3aQw". X25519 has no such label.
/// A tag has 32 bits and anyone can write it, so it is a hint and proves nothing.
std::optional<std::string> labelOf(const PublicKey &key);
std::optional<std::string> labelOf(const Stanza &stanza);
std::string sshTag(ByteView wireForm);

/// A stanza body that holds the file key under a key that is used once.
Bytes sealFileKey(ByteView wrappingKey, ByteView fileKey);
std::optional<SecretBytes> openFileKey(ByteView wrappingKey, const Stanza &stanza);

/// Fail as a damaged header unless the stanza is such a body with this many arguments,
/// or the argument is base64 of this many bytes.
void checkSealedStanza(const Stanza &stanza, std::size_t argumentCount);
Bytes decodeArgument(const std::string &argument, std::size_t size);

} // namespace coprime::age
