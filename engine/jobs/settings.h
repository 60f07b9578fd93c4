#pragma once

#include "jobs/context.h"
#include "store/settings.h"

namespace coprime::jobs {

/// Reads the settings and puts them into effect. A program runs it before any other job.
store::Settings applySettings(Context &context);

/// Saves the settings and puts them into effect.
void saveSettings(const store::Settings &settings, Context &context);

} // namespace coprime::jobs
