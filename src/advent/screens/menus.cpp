#include "advent/screens/menus.hpp"

#include "formats/base/text.hpp"

namespace coverdisc::advent {
namespace {

bool is_possible(const Quest& quest, const std::string& command) {
    const Game& game = quest.game();
    if (command == "attack" || command == "fight") {
        return game.allows(steps::Hit{});
    }
    if (command == "flee") {
        return game.allows(steps::Hurt{});
    }
    if (command == "take") {
        return game.allows(steps::Take{});
    }
    if (command == "rest") {
        return game.allows(steps::Rest{}) && game.hit_points() < game.adventure().hit_points;
    }
    if (command == "undo") {
        return quest.turns() > 0;
    }
    const bool is_direction =
        std::ranges::any_of(all_directions, [&](Direction d) { return name_of(d) == command; });
    return game.is_alive() || (!is_direction && command != "look");
}

ui::MenuItem ending_group(ui::MenuItem item) {
    item.ends_group = true;
    return item;
}

} // namespace

ui::Action command_action(const Quest& quest, const Enter& enter, const std::string& command) {
    return ui::only_if(is_possible(quest, command), [enter, command] { enter(command); });
}

std::vector<mac::PullDown> menus(const Quest& quest, bool shows_map, const MenuActions& actions) {
    const auto key = [](char letter) {
        return letter == 0 ? std::nullopt : std::optional{Key::with_ctrl(letter)};
    };
    const auto command = [&](const std::string& label, char letter = 0) {
        return ui::MenuItem{label, command_action(quest, actions.enter, text::lower_case(label)),
                            key(letter)};
    };
    const auto asking = [&](const Effect& effect) -> ui::Action {
        return [ask = actions.ask_host, effect] { ask(effect); };
    };
    ui::MenuItems window = actions.window_items;
    window.back().ends_group = true;
    window.insert(window.begin(), ending_group({"Map", actions.toggle_map, key('m'), shows_map}));
    window.push_back({"Full Screen", asking(effect::ToggleFullScreen{}), Key{KeyCode::f11}});
    window.push_back({"Screenshot", asking(effect::TakeScreenshot{}), Key{KeyCode::f12}});
    const ui::MenuItems file{command("Restart", 'n'),
                             ending_group({"Restore…", actions.open, key('o')}),
                             command("Save", 's'),
                             {"Save As…", actions.save_as},
                             ending_group(command("Transcript")),
                             command("Quit", 'q')};
    const ui::MenuItems trial_file{
        command("Restart", 'n'),
        ending_group(command("Transcript")),
        {"Back to the Workshop", asking(effect::Quit{}), Key{KeyCode::f5}}};
    return {
        {"File", actions.is_trial ? trial_file : file},
        {"Edit",
         {ending_group(command("Undo", 'z')),
          {"Copy", actions.copy, key('c')},
          {"Paste", asking(effect::Paste{}), key('v')},
          {"Select All", actions.select_all, key('a')}}},
        {"Go",
         {command("North"), command("South"), command("East"), ending_group(command("West")),
          command("Up"), command("Down")}},
        {"Do",
         {command("Look", 'l'), command("Take", 't'), ending_group(command("Rest", 'r')),
          command("Attack", 'k'), command("Fight", 'f'), ending_group(command("Flee", 'b')),
          command("Score", 'e'), command("Inventory", 'i'), command("Hint")}},
        {"Window", window},
    };
}

} // namespace coverdisc::advent
