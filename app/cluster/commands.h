// Each command has two halves: rank 0 plans and saves, and every rank runs the worker.
#pragma once

#include "batch/batch_command.h"

namespace coprime::cluster {

cli::CommandPointer makeKeygen();
Worker keygenWorker(const Fields &setup, jobs::Context &context);

cli::CommandPointer makeEncrypt();
Worker encryptWorker(const Fields &setup, jobs::Context &context);

cli::CommandPointer makeVerify();
Worker verifyWorker(const Fields &setup, jobs::Context &context);

cli::CommandPointer makeModexp();
Worker modexpWorker(const Fields &setup, jobs::Context &context);

} // namespace coprime::cluster
