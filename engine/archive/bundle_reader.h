#pragma once

#include "archive/bundle.h"
#include "io/block_source.h"

#include <functional>

namespace coprime::archive {

/// What a bundle holds beside its top folder or file.
struct BundleExtras {
    std::optional<SecretBytes> message;
    std::vector<std::string> recipients; ///< As the signed list names them.
};

/// Throws unless the detached signature is good for the list.
using ListCheck = std::function<void(ByteView list, ByteView signature)>;

/// Gives the sink the top folder or file and all that it holds, and reads the input to its end.
/// Nothing that the sink received may be used unless this returns.
BundleExtras readBundle(BlockSource &input, BundleKind kind, EntrySink &sink, const ListCheck &checkList);

} // namespace coprime::archive
