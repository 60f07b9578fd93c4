#pragma once

#include "ranks/protocol.h"

namespace coprime::cluster {

/// Called on any thread with an item that has come back. What it throws stops the run.
using OnArrival = std::function<void(Item &)>;

/// On rank 0, once: hands the items that wait to all ranks as they ask, this one too.
void dispatch(const Order &order, std::span<Item> items, const OnArrival &onArrival, Progress &progress);

/// On rank 0, last: lets the other ranks go. If they are still at work, mpirun stops them.
void dismissRanks();

} // namespace coprime::cluster
