#pragma once

#include "risk/rules/rules.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::risk {

struct HelpPage {
    static constexpr int columns = 37;
    static constexpr int lines = 18;

    std::string_view heading;
    std::string text;
};

/// They tell only of the rules that are given.
std::vector<HelpPage> help_pages(const Rules& rules);

} // namespace coverdisc::risk
