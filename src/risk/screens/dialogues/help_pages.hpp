#pragma once

#include "acorn/help_book.hpp"
#include "risk/rules/rules.hpp"
#include <vector>

namespace coverdisc::risk {

using acorn::HelpPage;

/// They tell only of the rules that are given.
std::vector<HelpPage> help_pages(const Rules& rules);

} // namespace coverdisc::risk
