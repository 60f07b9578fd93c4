#pragma once

#include "ranks/protocol.h"

namespace coprime::cluster {

/// Gives rank 0 a thread's outcomes, and returns its next portion.
using Exchange = std::function<Portion(const Pull &pull, int thread)>;

/// Does portions on this rank's threads until none is left.
void pullWork(const Order &order, const Exchange &exchange, Progress &progress);

/// All that a rank other than 0 does.
void serveRankZero();

} // namespace coprime::cluster
