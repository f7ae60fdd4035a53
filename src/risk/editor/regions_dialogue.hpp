#pragma once

#include "acorn/dialogue.hpp"
#include "risk/editor/editor_tools.hpp"

namespace coverdisc::risk::editor {

/// Adds, removes and names regions, and sets their bonuses. It works on a copy until OK, which
/// leaves the Group tool in hand for the chosen region.
class RegionsDialogue final : public acorn::Dialogue {
public:
    explicit RegionsDialogue(EditorTools& tools);
    ui::Widgets widgets() override;

private:
    ui::List list();
    void choose(int region);
    /// Puts what has been typed into the chosen region.
    void take_fields();

    EditorTools* tools_;
    Draft draft_;
    int chosen_ = 0;
    std::string name_;
    std::string bonus_;
};

} // namespace coverdisc::risk::editor
