#pragma once

#include "risk/editor/editor_tools.hpp"

namespace coverdisc::risk::editor {

/// For a script's `state` line. `game` is the state of the game being tried, or "null".
std::string state_json(const Document& document, const EditorTools& tools, const std::string& game);

} // namespace coverdisc::risk::editor
