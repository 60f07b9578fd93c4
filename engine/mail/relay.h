#pragma once

#include "io/producer.h"

namespace coprime::mail {

/// The same content, made on a second thread while this one writes it. A failure on either side ends both.
Producer onSecondThread(Producer content);

} // namespace coprime::mail
