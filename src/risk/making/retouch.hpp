#pragma once

#include "risk/making/legend.hpp"

namespace coverdisc::risk::making {

/// Gives blends, stray specks and lettering to whatever they lie on, so that nothing in the
/// legend's plan is left unsure.
void retouch(Legend& legend, const Image& picture);

} // namespace coverdisc::risk::making
