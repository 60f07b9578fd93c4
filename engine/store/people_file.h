#pragma once

#include "io/path.h"
#include "pki/key_file.h"
#include "store/person.h"

namespace coprime::store {

/// The public contents of a key file: one Person for each certificate, bare key, SSH line or age recipient.
struct PeopleFile {
    People people;
    pki::KeyFile contents;

    /// A bare key without a comment is named `fallbackName`. Fails if the content holds no key at all.
    static PeopleFile read(ByteView content, const QString &fallbackName = {});
    /// Its errors name the file.
    static PeopleFile read(const Path &file);
};

/// Whether the text is itself an SSH public key or an age recipient, rather than the name of one.
bool isLiteralKey(const QString &text);

} // namespace coprime::store
