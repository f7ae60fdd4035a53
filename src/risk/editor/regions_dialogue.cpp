#include "risk/editor/regions_dialogue.hpp"

#include "acorn/look.hpp"
#include "formats/base/text.hpp"
#include "risk/editor/dialogues.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/regions.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk::editor {

RegionsDialogue::RegionsDialogue(EditorTools& tools)
    : Dialogue("Regions", Size{308, 172}),
      tools_(&tools), draft_{.territories = tools.draft().territories,
                             .regions = tools.draft().regions} {
    choose(draft_.regions.empty() ? add_region(draft_) : tools.region());
}

void RegionsDialogue::choose(int region) {
    chosen_ = region;
    name_ = unless_stand_in(draft_.regions[region].name, "Region");
    bonus_ = std::to_string(draft_.regions[region].bonus);
}

void RegionsDialogue::take_fields() {
    Draft::Region& region = draft_.regions[chosen_];
    const std::string stand_in = unless_stand_in(region.name, "Region").empty()
                                     ? region.name
                                     : fmt::format("Region {}", chosen_ + 1);
    region.name = name_ == region.name ? name_ : typed_name(name_, stand_in);
    region.bonus = std::max(0, text::to_number<int>(bonus_).value_or(0));
}

ui::List RegionsDialogue::list() {
    constexpr int name_columns = 18;
    const Rect box{inside().x, inside().y, inside().width - acorn::row_height,
                   8 * acorn::row_height};
    ui::List regions{box, acorn::row_height, {}, chosen_, [this](int row) { choose(row); }};
    for (const Draft::Region& region : draft_.regions) {
        const std::string name = ui::shortened(region.name, name_columns);
        const auto members =
            std::ranges::count(draft_.territories, std::ssize(regions.rows), &Draft::Land::region);
        regions.rows.push_back(fmt::format("{}{:{}}{:>10}{:>+5}", name, "",
                                           name_columns + 1 - text::length(name),
                                           text::counted(members, "land"), region.bonus));
    }
    return regions;
}

ui::Widgets RegionsDialogue::widgets() {
    take_fields();
    const ui::List regions = list();
    const Rect row{inside().x, regions.box.bottom() + 7, inside().width, acorn::control_height};
    ui::Widgets widgets;
    add_field(widgets, row, "Name", name_, longest_name);
    add_field(widgets, {row.x, row.y + 20, 96, row.height}, "Bonus", bonus_, 3);
    const std::string fair = std::to_string(making::fair_bonus(draft_, chosen_));
    const bool is_number = bonus_.empty() || text::to_number<unsigned>(bonus_);
    widgets.emplace_back(ui::Label{{row.x + 104, row.y + 24, row.width - 148, acorn::cell},
                                   is_number ? fair + " would be fair." : "Not a number."});
    widgets.insert(widgets.end(), {regions, regions.scroll_bar(acorn::row_height)});
    widgets.emplace_back(ui::Button{{row.right() - 40, row.y + 20, 40, row.height},
                                    "Use",
                                    ui::only_if(bonus_ != fair, [this, fair] { bonus_ = fair; })});

    const auto add = [this] { choose(add_region(draft_)); };
    const auto remove = [this] {
        remove_region(draft_, chosen_);
        choose(std::max(0, chosen_ - 1));
    };
    const auto accept = [this] {
        tools_->change([this](Draft& draft) {
            draft.territories = draft_.territories;
            draft.regions = draft_.regions;
        });
        tools_->choose_region(chosen_);
        tools_->take(Tool::group);
    };
    const bool has_room = std::ssize(draft_.regions) < riscos::map_data_count_limit;
    add_buttons(widgets,
                {{{}, "New", ui::only_if(has_room, add), Key::with_ctrl('n')},
                 {{}, "Remove", ui::only_if(draft_.regions.size() > 1, remove)},
                 {{}, "Cancel", closing()},
                 {{}, "OK", ui::only_if(is_number, closing(accept)), Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::risk::editor
