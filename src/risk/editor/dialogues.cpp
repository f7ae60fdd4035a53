#include "risk/editor/dialogues.hpp"

#include "acorn/look.hpp"
#include "formats/base/text.hpp"
#include "formats/riscos/latin1.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/describe.hpp"
#include "ui/wrap.hpp"

#include <fmt/format.h>

#include <utility>

namespace coverdisc::risk::editor {
namespace {

using acorn::control_height;
using acorn::line_height;

constexpr int caption_width = 56;
constexpr int row_pitch = control_height + 5;
constexpr Key enter{KeyCode::enter};

Rect row_of(Rect inside, int row, int height = control_height) {
    return {inside.x, inside.y + row * row_pitch, inside.width, height};
}

/// Returns what is left of the row.
Rect add_caption(ui::Widgets& widgets, Rect row, std::string caption) {
    widgets.emplace_back(
        ui::Label{{row.x, row.y + 4, caption_width, acorn::cell}, std::move(caption)});
    return {row.x + caption_width, row.y, row.width - caption_width, row.height};
}

std::optional<int> territory_number_in(const Finding& finding) {
    const auto words = text::words(finding.where);
    return words.size() > 1 && words[0] == "territory" ? text::to_number<int>(words[1])
                                                       : std::nullopt;
}

} // namespace

void add_field(ui::Widgets& widgets, Rect row, std::string caption, std::string& text,
               int longest) {
    const Rect box = add_caption(widgets, row, std::move(caption));
    widgets.emplace_back(ui::Field{box, text, std::max(longest, text::length(text)),
                                   [&text](std::string typed) { text = std::move(typed); }});
}

std::string unless_stand_in(const std::string& name, std::string_view stem) {
    const auto words = text::words(name);
    return words.size() == 2 && words[0] == stem && text::to_number<int>(words[1]) ? "" : name;
}

std::string typed_name(const std::string& typed, const std::string& old) {
    const std::string_view name = text::trim(typed);
    return name.empty() || typed == old ? old : riscos::from_latin1(riscos::to_latin1(name));
}

TerritoryDialogue::TerritoryDialogue(EditorTools& tools)
    : Dialogue(tools.draft()[tools.ink()].name, Size{290, 124}), tools_(&tools),
      territory_(tools.ink()), name_(unless_stand_in(title(), "Territory")),
      region_(tools.draft()[territory_].region) {}

ui::Widgets TerritoryDialogue::widgets() {
    const Draft& draft = tools_->draft();
    ui::Widgets widgets;
    add_field(widgets, row_of(inside(), 0), "Name", name_, longest_name);

    std::vector<std::string> regions;
    regions.reserve(draft.regions.size() + 1);
    for (const Draft::Region& region : draft.regions) {
        regions.push_back(ui::shortened(region.name, 22));
    }
    if (draft[territory_].region == Draft::no_region) {
        regions.emplace_back("(none)");
    }
    const Rect box = add_caption(widgets, row_of(inside(), 1), "Region");
    widgets.emplace_back(ui::Chooser{box, regions,
                                     std::min(region_, static_cast<int>(regions.size()) - 1),
                                     [this](int region) { region_ = region; }});

    std::vector<std::string> names;
    for (const Territory t : draft[territory_].neighbours) {
        names.push_back(draft[t].name);
    }
    const std::string neighbours = names.empty()
                                       ? "It has no neighbours yet."
                                       : fmt::format("Next to {}.", fmt::join(names, ", "));
    widgets.emplace_back(
        ui::Label{row_of(inside(), 2, 5 * line_height), ui::shortened(neighbours, 140)});

    const auto remove = [this] {
        tools_->change([this](Draft& changed) { remove_territory(changed, territory_); });
        tools_->choose(making::ground::neutral);
        tools_->tell("Removed. Ctrl+Z brings it back.");
    };
    const auto accept = [this] {
        tools_->change([this](Draft& changed) { apply(changed); });
        tools_->choose(territory_);
    };
    add_buttons(widgets, {{{}, "Remove", closing(remove)},
                          {{}, "Cancel", closing()},
                          {{}, "OK", closing(accept), enter}});
    return widgets;
}

void TerritoryDialogue::apply(Draft& draft) const {
    draft[territory_].name = typed_name(name_, draft[territory_].name);
    draft[territory_].region = region_ < std::ssize(draft.regions) ? region_ : Draft::no_region;
}

SizeDialogue::SizeDialogue(EditorTools& tools)
    : Dialogue("Map size", Size{272, 116}), tools_(&tools),
      width_(std::to_string(tools.draft().land.width())),
      height_(std::to_string(tools.draft().land.height())) {}

ui::Widgets SizeDialogue::widgets() {
    constexpr int least = 16;
    constexpr int most = 4096;
    const Rect fields{inside().x, inside().y, caption_width + 48, inside().height};
    ui::Widgets widgets;
    add_field(widgets, row_of(fields, 0), "Width", width_, 4);
    add_field(widgets, row_of(fields, 1), "Height", height_, 4);
    widgets.emplace_back(
        ui::Label{row_of(inside(), 2, 4 * line_height),
                  fmt::format("From {} to {} pixels. The right and bottom edges move. A map "
                              "over 320 by 200 scrolls in play.",
                              least, most)});
    const Size size{text::to_number<int>(width_).value_or(0),
                    text::to_number<int>(height_).value_or(0)};
    const bool is_valid =
        std::min(size.width, size.height) >= least && std::max(size.width, size.height) <= most;
    const auto accept = [this, size] {
        tools_->change([size](Draft& draft) { resize(draft, size); });
    };
    add_buttons(widgets, {{{}, "Cancel", closing()},
                          {{}, "OK", ui::only_if(is_valid, closing(accept)), enter}});
    return widgets;
}

FindingsDialogue::FindingsDialogue(EditorTools& tools, Findings findings)
    : Dialogue("Faults", Size{308, 182}), tools_(&tools), findings_(std::move(findings)) {}

std::optional<Territory> FindingsDialogue::subject() const {
    const std::optional<int> number = territory_number_in(findings_[chosen_]);
    return number ? std::optional{making::in_file_order(tools_->draft())[*number - 1]}
                  : std::nullopt;
}

ui::Widgets FindingsDialogue::widgets() {
    const Rect box{inside().x, inside().y, inside().width - acorn::row_height,
                   7 * acorn::row_height};
    ui::List list{box, acorn::row_height, {}, chosen_, [this](int row) { chosen_ = row; }};
    for (const Finding& finding : findings_) {
        // A row is too short for a name as well as a number. The name is shown below.
        const std::optional<int> number = territory_number_in(finding);
        list.rows.push_back((number ? std::to_string(*number) : finding.where) + ": " +
                            finding.message);
    }
    const Finding& finding = findings_[chosen_];
    const bool is_error = finding.level == Finding::Level::error;
    ui::Widgets widgets{
        list, list.scroll_bar(acorn::row_height),
        ui::Label{{box.x, box.bottom() + 7, inside().width, 6 * line_height},
                  fmt::format("{}, {}: {}.", is_error ? "This stops play" : "Warning",
                              finding.where, finding.message)}};
    const auto show = [this] { tools_->go_to(*subject()); };
    add_buttons(widgets,
                {{{}, "Close", closing(), subject() ? std::nullopt : std::optional{enter}},
                 {{}, "Show me", ui::only_if(subject().has_value(), closing(show)), enter}});
    return widgets;
}

} // namespace coverdisc::risk::editor
