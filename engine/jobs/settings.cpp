#include "jobs/settings.h"

namespace coprime::jobs {

store::Settings applySettings(Context &context)
{
    const store::Settings settings = store::Settings::load(context.home());
    bignum::chooseBackend(bignum::backend(settings.backend));
    return settings;
}

void saveSettings(const store::Settings &settings, Context &context)
{
    const bignum::Backend &backend = bignum::backend(settings.backend);
    settings.save(context.home());
    if (&backend == &bignum::chosenBackend())
        return;
    bignum::chooseBackend(backend);
    context.keyring().lock(); // An unlocked key stays on the backend that it was opened with.
}

} // namespace coprime::jobs
