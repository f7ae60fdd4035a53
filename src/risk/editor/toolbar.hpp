// The strip along the bottom of the screen: the ink in hand, a prompt, and two rows of buttons.
#pragma once

#include "acorn/painter.hpp"
#include "risk/editor/editor_tools.hpp"

namespace coverdisc::risk::editor::toolbar {

/// What its buttons do that the tools cannot.
struct Requests {
    ui::Action edit_territory;
    ui::Action edit_regions;
    ui::Action show_findings;
    ui::Action menu;
};

ui::Widgets widgets(EditorTools& tools, const Requests& requests);

/// All but the buttons.
void draw(acorn::Painter& painter, const EditorTools& tools, const Findings& findings);

} // namespace coverdisc::risk::editor::toolbar
