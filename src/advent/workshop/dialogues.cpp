#include "advent/workshop/dialogues.hpp"

#include "formats/advent/lines.hpp"
#include "formats/base/typed.hpp"
#include "mac/controls.hpp"

#include <fmt/core.h>

namespace coverdisc::advent::workshop {

WayDialogue::WayDialogue(Editing& editing, Direction direction)
    : Dialogue("Way", Size{400, 226}), editing_(&editing), direction_(direction),
      way_(way_from(editing.draft, editing.cursor, direction)), is_locked_(way_.key),
      key_(way_.key.value_or("an iron key")) {
    if (!way_.exists()) {
        way_.leads_out = way_.leads_back = true;
    }
}

ui::Widgets WayDialogue::widgets() {
    const Coordinates from = editing_->cursor;
    const std::string near = editing_->name_of(from);
    const std::string far = editing_->name_of(editing_->draft.beyond(from, direction_));
    Rect line{inside().x, inside().y, inside().width, mac::line_height};
    ui::Widgets widgets{
        ui::Label{line, fmt::format("The way {} from {}:", name_of(direction_), near)}};
    line.y += 4;
    const auto add_choice = [&](const std::string& label, bool leads_out, bool leads_back) {
        line.y += 19;
        widgets.emplace_back(
            ui::CheckBox{line, label, way_.leads_out == leads_out && way_.leads_back == leads_back,
                         [this, leads_out, leads_back](bool) {
                             way_ = {leads_out, leads_back};
                         },
                         true});
    };
    add_choice("Both ways", true, true);
    add_choice("One way, to " + far, true, false);
    add_choice("One way, to " + near, false, true);
    add_choice("No way", false, false);

    line.y += 28;
    widgets.emplace_back(ui::CheckBox{
        {line.x, line.y, 110, line.height}, "Locked, with", is_locked_, [this](bool is_on) {
            is_locked_ = is_on;
        }});
    widgets.emplace_back(ui::Field{{line.x + 116, line.y, line.width - 120, line.height},
                                   key_,
                                   52,
                                   [this](const std::string& typed) {
                                       key_ = safe_in_record(typed);
                                       is_locked_ = true;
                                   },
                                   true});
    widgets.emplace_back(ui::Label{{line.x, line.y + 26, line.width, 2 * line.height},
                                   "A new key lies in the first room. To hide it, choose another "
                                   "room, and move it there in Objects."});
    const auto apply = [this, from] {
        way_.key = is_locked_ && way_.exists() ? std::optional{key_} : std::nullopt;
        set_way(editing_->edit("Way"), from, direction_, way_);
    };
    add_buttons(widgets,
                {{{}, "Cancel", closing()}, {{}, "OK", closing(apply), Key{KeyCode::enter}}});
    return widgets;
}

PlayerDialogue::PlayerDialogue(Editing& editing)
    : Dialogue("Money and Health", Size{380, 132}), editing_(&editing),
      denomination_(editing.draft.lists().denomination) {
    if (const auto given = editing.draft.lists().hit_points) {
        hit_points_ = std::to_string(*given);
    }
}

ui::Widgets PlayerDialogue::widgets() {
    const Rect first{inside().x, inside().y + 3, 170, mac::line_height};
    const Rect second = first.moved({0, 28});
    ui::Widgets widgets{ui::Label{first, "Treasure is counted in"},
                        ui::Field{{first.right(), first.y, 186, first.height},
                                  denomination_,
                                  longest_line,
                                  [this](std::string typed) { denomination_ = std::move(typed); },
                                  true},
                        ui::Label{second, "The player's hit points"},
                        ui::Field{{second.right(), second.y, 48, second.height},
                                  hit_points_,
                                  4,
                                  [this](std::string typed) { hit_points_ = std::move(typed); },
                                  true},
                        ui::Label{{second.x, second.y + 26, inside().width, second.height},
                                  "Left empty, they are set to suit the monsters."}};
    const std::optional<int> points = typed::number<int>(hit_points_);
    const bool is_valid = (text::trim(hit_points_).empty() || points.value_or(0) > 0) &&
                          !Lines::parse_coordinates(denomination_);
    const auto apply = [this, points] {
        AdventureFiles& lists = editing_->edit("Money and Health").change_lists();
        lists.denomination = text::trim(denomination_);
        lists.hit_points = points;
    };
    add_buttons(widgets, {{{}, "Cancel", closing()},
                          {{}, "OK", ui::only_if(is_valid, closing(apply)), Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::advent::workshop
