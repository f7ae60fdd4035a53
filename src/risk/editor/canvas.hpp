#pragma once

#include "acorn/painter.hpp"
#include "risk/editor/editor_tools.hpp"

namespace coverdisc::risk::editor {

/// The map, with whatever the tool in hand needs to be seen on it.
void draw_canvas(acorn::Painter& painter, const EditorTools& tools);

} // namespace coverdisc::risk::editor
