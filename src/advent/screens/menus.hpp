#pragma once

#include "advent/quest.hpp"
#include "core/effect.hpp"
#include "mac/menu_bar.hpp"

#include <functional>

namespace coverdisc::advent {

/// Plays a command as if it had been typed.
using Enter = std::function<void(const std::string&)>;

/// The action that enters `command`; none if it is plain that it cannot be done now. A direction
/// is always offered, or the greying out would give away hidden doors.
ui::Action command_action(const Quest& quest, const Enter& enter, const std::string& command);

struct MenuActions {
    Enter enter;
    std::function<void(const Effect&)> ask_host;
    ui::Action open;
    ui::Action save_as;
    ui::Action copy;
    ui::Action select_all;
    ui::Action toggle_map;
    ui::MenuItems window_items;
    bool is_trial = false;
};

std::vector<mac::PullDown> menus(const Quest& quest, bool shows_map, const MenuActions& actions);

} // namespace coverdisc::advent
