#pragma once

#include "io/path.h"
#include "pki/key_file.h"
#include "store/person.h"

namespace coprime::store {

/// The public contents of a key file: one Person for each certificate, request, bare key, SSH line or age
/// recipient.
struct PeopleFile {
    People people;
    pki::KeyFile contents;

    /// A bare key without a comment is named `fallbackName`. Fails if the content holds no key at all.
    static PeopleFile read(ByteView content, const QString &fallbackName = {});
    /// Its errors name the file.
    static PeopleFile read(const Path &file);
    /// For content whose blocks have been read already.
    static PeopleFile from(pki::KeyFile contents, ByteView content, const QString &fallbackName);
};

/// What to call a bare key from this file. Empty for a name that tells nothing, such as id_rsa.pub.
QString nameSuggestedBy(const Path &file);
/// Throws the error again, with the file's name before it.
[[noreturn]] void failInFile(const Path &file, const Error &error);

/// Whether the text is itself an SSH public key or an age recipient, rather than the name of one.
bool isLiteralKey(const QString &text);

} // namespace coprime::store
