#pragma once

#include "acorn/help_book.hpp"
#include "risk/rules/rules.hpp"

#include <vector>

namespace coverdisc::risk {

using acorn::HelpPage;

/// The help, which describes only the options in `rules`.
std::vector<HelpPage> help_pages(const Rules& rules);

} // namespace coverdisc::risk
