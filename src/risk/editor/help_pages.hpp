#pragma once

#include "acorn/help_book.hpp"

#include <vector>

namespace coverdisc::risk::editor {

std::vector<acorn::HelpPage> help_pages();

} // namespace coverdisc::risk::editor
