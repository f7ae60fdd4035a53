#pragma once

#include "risk/editor/workbench.hpp"

namespace coverdisc::risk::editor {

/// For a script's `state` line. `game` is the state of the game being tried, or "null".
std::string state_json(const Document& document, const Workbench& bench, const std::string& game);

} // namespace coverdisc::risk::editor
