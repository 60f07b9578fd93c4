#pragma once

#include "io/descriptor.h"

namespace coprime {

/// A hidden folder that only its owner can enter, where output waits until it is whole. It is removed with
/// the object, and locked until then, so that sweepStaging() can tell what a killed process left behind.
class StagingFolder {
public:
    /// Makes it in `folder`. The destination only names it in an error.
    StagingFolder(const Path &folder, const Path &destination);
    StagingFolder(const StagingFolder &) = delete;
    StagingFolder &operator=(const StagingFolder &) = delete;
    ~StagingFolder();

    const Path &path() const { return m_path; }
    const Descriptor &descriptor() const { return m_lock; }

private:
    Path m_path;
    Descriptor m_lock;
};

bool isStagingName(std::string_view name);

/// Removes this user's staging folders in `folder` that no process holds.
void sweepStaging(const Path &folder);

/// Renames a file or folder, and fails with OutputExists rather than replace anything.
void moveWithoutReplacing(const Path &from, const Path &to);

} // namespace coprime
