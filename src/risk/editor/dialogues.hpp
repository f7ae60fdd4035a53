// The editor's smaller dialogue boxes.
#pragma once

#include "acorn/dialogue.hpp"
#include "risk/editor/editor_tools.hpp"

namespace coverdisc::risk::editor {

/// The chosen territory's name and region.
class TerritoryDialogue final : public acorn::Dialogue {
public:
    explicit TerritoryDialogue(EditorTools& tools);
    ui::Widgets widgets() override;

private:
    void apply(Draft& draft) const;

    EditorTools* tools_;
    Territory territory_;
    std::string name_;
    int region_;
};

class SizeDialogue final : public acorn::Dialogue {
public:
    explicit SizeDialogue(EditorTools& tools);
    ui::Widgets widgets() override;

private:
    EditorTools* tools_;
    std::string width_;
    std::string height_;
};

/// What `check` would say of the map.
class FindingsDialogue final : public acorn::Dialogue {
public:
    FindingsDialogue(EditorTools& tools, Findings findings);
    ui::Widgets widgets() override;

private:
    std::optional<Territory> subject() const;

    EditorTools* tools_;
    Findings findings_;
    int chosen_ = 0;
};

/// A field that edits `text` in place, after a caption.
void add_field(ui::Widgets& widgets, Rect row, std::string caption, std::string& text, int longest);

/// A name field starts empty if the name is only a stand-in, such as "Region 2".
std::string unless_stand_in(const std::string& name, std::string_view stem);
/// What was typed, in Acorn's alphabet; or `old`, if nothing was.
std::string typed_name(const std::string& typed, const std::string& old);

inline constexpr int longest_name = 26;

} // namespace coverdisc::risk::editor
