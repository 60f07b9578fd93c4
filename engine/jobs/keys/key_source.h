// Opening whatever holds keys: every format of pki::KeyFile, a backup, a paper backup, the 2003 tool's files.
#pragma once

#include "io/path.h"
#include "pki/key_file.h"

namespace coprime::jobs {

struct KeySource {
    enum class Kind { KeyFile, Backup, Paper };

    pki::KeyFile keys;     ///< Unlocked. Only a backup has records.
    SecretBytes content{}; ///< For the keys that stand in lines of text.
    Kind kind = Kind::KeyFile;
    bool hadPassword = false;
};

/// Errors name the file. `companions` may hold the other half of a key of the 2003 tool.
KeySource openKeyFile(const Path &file, const std::vector<Path> &companions,
                      const pki::PasswordFinder &findPassword);
KeySource openPastedKeys(ByteView text, const pki::PasswordFinder &findPassword);

} // namespace coprime::jobs
