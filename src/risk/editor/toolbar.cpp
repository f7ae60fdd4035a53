#include "risk/editor/toolbar.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <tuple>

namespace coverdisc::risk::editor::toolbar {
namespace {

namespace colours = acorn::colours;
namespace ground = making::ground;

constexpr Rect bounds{0, CanvasView::bounds.bottom(), acorn::screen_size.width, 56};
constexpr Rect title_bar{-1, bounds.y, bounds.width + 2, 13};
constexpr Rect swatch{2, title_bar.y + 2, 9, 9};
constexpr Rect verdict{232, title_bar.y, 85, title_bar.height};
constexpr Rect prompt_row{3, title_bar.bottom(), bounds.width - 6, 12};
constexpr int first_row = prompt_row.bottom();
constexpr int button_height = 14;

/// Spreads `buttons` across the screen.
void add_row(ui::Widgets& widgets, std::vector<ui::Button> buttons, int y) {
    constexpr int gap = 2;
    int spare = bounds.width - gap;
    for (const ui::Button& button : buttons) {
        spare -= acorn::text_width(button.label) + gap;
    }
    int x = gap;
    for (auto left = static_cast<int>(buttons.size()); ui::Button & button : buttons) {
        const int padding = spare / left--;
        spare -= padding;
        button.box = {x, y, acorn::text_width(button.label) + padding, button_height};
        x = button.box.right() + gap;
        widgets.emplace_back(std::move(button));
    }
}

std::string title_of(const EditorTools& tools) {
    const Draft& draft = tools.draft();
    if (tools.ink() == ground::sea) {
        return "Sea";
    }
    if (!tools.chosen()) {
        return tools.ink() == ground::border ? "Border" : "Neutral land";
    }
    return draft[tools.ink()].name;
}

} // namespace

ui::Widgets widgets(EditorTools& tools, const Requests& requests) {
    std::vector<ui::Button> row;
    for (const std::string_view name : tool_names) {
        const auto tool = static_cast<Tool>(row.size());
        row.push_back({{},
                       std::string{name},
                       [&tools, tool] { tools.take(tool); },
                       Key::typing(name.front()).folded(),
                       tools.tool() == tool});
    }
    row.push_back(
        {{}, fmt::format("•{:2}", tools.brush_width()), [&tools] { tools.step_brush(1); }});

    std::vector<ui::Button> inks;
    for (const auto& [label, key, ink] : {std::tuple{"Sea", 's', ground::sea},
                                          {"Border", 'o', ground::border},
                                          {"Neutral", 'u', ground::neutral}}) {
        const auto take_up = [&tools, chosen = ink] {
            tools.choose(chosen);
            tools.take(tools.tool() == Tool::fill ? Tool::fill : Tool::brush);
        };
        inks.push_back({{}, label, take_up, Key::typing(key), tools.ink() == ink});
    }
    inks.push_back({{}, "Add", [&tools] { tools.add_territory(); }, Key::typing('a')});
    inks.push_back({{},
                    "Edit",
                    ui::only_if(tools.chosen().has_value(), requests.edit_territory),
                    Key::typing('e')});
    inks.push_back({{}, "Regions", requests.edit_regions, Key::typing('r')});
    inks.push_back({{}, "Menu", requests.menu, Key::typing('m')});

    ui::Widgets all{ui::HotSpot{verdict, requests.show_findings}};
    add_row(all, std::move(row), first_row);
    add_row(all, std::move(inks), first_row + button_height + 1);
    return all;
}

void draw(acorn::Painter& painter, const EditorTools& tools, const Findings& findings) {
    painter.fill(bounds, colours::pale_grey);
    painter.box(title_bar, colours::light_grey);
    painter.box(swatch, tools.draft().colour_of(tools.ink()));
    const int left = swatch.right() + 4;
    painter.text({left, title_bar.y, verdict.x - left, title_bar.height}, title_of(tools),
                 colours::black, ui::Align::left);

    const Rect flag{verdict.x, verdict.y, title_bar.right() - verdict.x, verdict.height};
    painter.box(flag, findings.empty() ? colours::light_grey : colours::orange);
    painter.text(flag,
                 findings.empty() ? "No faults" : text::counted(std::ssize(findings), "fault"),
                 colours::black, ui::Align::centre);
    painter.text(prompt_row, tools.prompt(), colours::black, ui::Align::left);
}

} // namespace coverdisc::risk::editor::toolbar
