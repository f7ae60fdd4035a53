// The home screen's menus, and the boxes that they open.
#include "acorn/file_dialogues.hpp"
#include "formats/base/text.hpp"
#include "shell/launcher/file_boxes.hpp"
#include "shell/launcher/help.hpp"
#include "shell/launcher/home_screen.hpp"
#include "shell/launcher/settings_dialogue.hpp"
#include "ui/window_items.hpp"
#include "ui/wrap.hpp"

namespace coverdisc::shell::launcher {
namespace {

using acorn::MenuEntries;
using acorn::MenuEntry;

/// An icon bar menu ends 96 OS units from the bottom of the screen.
constexpr int bar_menu_bottom = 232;

MenuEntry display_entry(const Workspace::Filer& window) {
    MenuEntries entries;
    for (const auto& choice : {std::pair{"Large icons", Display::large_icons},
                               {"Small icons", Display::small_icons},
                               {"Full info", Display::full_info}}) {
        entries.push_back({{.label = choice.first,
                            .action = [window, choice] { window->set_display(choice.second); },
                            .ticked = window->display() == choice.second}});
    }
    entries.back().item.ends_group = true;
    for (const auto& choice : {std::pair{"Folders first", SortOrder::as_listed},
                               {"Sort by name", SortOrder::name},
                               {"Sort by type", SortOrder::type},
                               {"Sort by size", SortOrder::size},
                               {"Sort by date", SortOrder::date}}) {
        const bool is_plain = choice.second == SortOrder::as_listed && !window->directory;
        entries.push_back({{.label = is_plain ? "As listed" : choice.first,
                            .action = [window, choice] { window->set_order(choice.second); },
                            .ticked = window->order() == choice.second}});
    }
    return {{"Display"}, submenu_of(std::move(entries))};
}

/// As the filer words it.
std::string selection_label(const Items& items) {
    if (items.size() != 1) {
        return items.empty() ? "File ''" : "Selection";
    }
    const Item& item = *items.front();
    std::string what = item.kind == item_kinds::disc ? "Disc" : "File";
    if (item.kind == item_kinds::folder) {
        what = "Dir.";
    } else if (item.save) {
        what = "Game";
    } else if (item.kind == item_kinds::map || item.kind == item_kinds::adventure || item.open) {
        what = "App.";
    }
    return what + " '" + ui::shortened(text::printable(item.name), 14) + "'";
}

bool is_editable(ItemKind kind) {
    return kind == item_kinds::map || kind == item_kinds::adventure || kind == item_kinds::dungeon;
}

std::string edit_label(ItemKind kind) {
    if (kind == item_kinds::dungeon) {
        return "Make adventure";
    }
    return kind == item_kinds::adventure ? "Edit adventure" : "Edit map";
}

std::unique_ptr<acorn::Dialogue> make_program_info() {
    return std::make_unique<InfoBox>(
        "About this program",
        InfoBox::Facts{{"Name", "coverdisc"},
                       {"Purpose", "Plays !Risk, AdVent and MapMaker, and opens old discs"},
                       {"Licence", "MIT"}},
        icon_called("coverdisc"));
}

} // namespace

void HomeScreen::open_menu(Point corner, bool is_about_window) {
    const auto icons = windows_.active<IconWindow>();
    const bool has_own = is_about_window && (icons || !windows_.selection().empty());
    const auto list = [this, has_own] { return has_own ? window_menu() : main_menu(); };
    if (is_about_window && windows_.bar().is_active()) {
        corner.y = bar_menu_bottom - acorn::menu_height(list());
    }
    const char* const own_title = windows_.active<DocumentWindow>() ? "Viewer" : "Filer";
    desktop_.open_menu_tree(has_own ? own_title : title(), list, corner);
}

ui::MenuItems HomeScreen::window_items() {
    ui::MenuItems items = ui::window_items(effects_);
    items.front().action = [this] { switch_full_screen(); };
    items.front().ticked = options_.is_full_screen;
    if (!options_.may_quit) {
        items.pop_back();
    }
    return items;
}

MenuEntries HomeScreen::main_menu() {
    MenuEntries entries{
        {.item = {"Info"}, .box = make_program_info},
        {{"Open…", [this] { browse_from(settings_.folder); }, Key::with_ctrl('o')}},
        {{"New map…", [this] { ask_for_new(Kind::risk_map); }, Key::with_ctrl('n')}},
        {{"New adventure…", [this] { ask_for_new(Kind::adventure); }}},
        {{"Password…", [this] { ask_for_password(); }, Key::with_ctrl('p')}},
        {{"Settings…", [this] { show_settings(); }, Key{KeyCode::f2}}},
        {{.label = "Help",
          .action = [this] { show_help(); },
          .shortcut = Key{KeyCode::f1},
          .ends_group = true}},
        {{"Windows"}, submenu_of(acorn::entries_of(windows_.menu_items()))}};
    std::ranges::move(acorn::entries_of(window_items()), std::back_inserter(entries));
    return entries;
}

MenuEntries HomeScreen::window_menu() {
    MenuEntries entries{selection_entry()};
    if (const auto icons = windows_.active<IconWindow>()) {
        const DirectoryPointer directory = icons->directory;
        const auto find_games = [this, directory] {
            open_with("Looking for games in " + directory->title(),
                      [directory](const Opener& opener) { return opener.find_games(directory); });
        };
        const auto to_finder = [this, directory] {
            open_with("Starting the Finder", [directory](const Opener& opener) {
                return opener.open_in_finder(*directory);
            });
        };
        const bool has_items = !icons->items().empty();
        entries.insert(entries.begin(), display_entry(icons));
        entries.insert(
            entries.end(),
            {{{"Select all", ui::only_if(has_items, [icons] { icons->select_all(true); }),
               Key::with_ctrl('a')}},
             {{"Clear selection",
               ui::only_if(icons->chosen() != nullptr, [icons] { icons->select_all(false); }),
               Key::with_ctrl('z')}},
             {{"Find games", ui::only_if(directory != nullptr, find_games), Key::with_ctrl('f')}},
             {{"Open parent",
               ui::only_if(directory != nullptr, [this, icons] { open_parent(*icons); }),
               Key{KeyCode::backspace}}}});
        if (directory && directory->has_mac_files) {
            entries.push_back({{"Open in the Finder", to_finder}});
        }
    } else if (const auto document = windows_.active<DocumentWindow>()) {
        std::ranges::move(acorn::entries_of(document->menu_items(effects_)),
                          std::back_inserter(entries));
    }
    entries.back().item.ends_group = true;
    entries.push_back({{title()}, submenu_of(main_menu())});
    return entries;
}

MenuEntry HomeScreen::selection_entry() {
    const Items items = windows_.selection();
    const std::string label = selection_label(items);
    if (items.empty()) {
        return {{label}};
    }
    const auto icons = windows_.active<IconWindow>();
    const DirectoryPointer directory = icons ? icons->directory : nullptr;
    const bool is_document = windows_.active<DocumentWindow>() != nullptr;
    const Item item = items.size() == 1 ? *items.front() : Item{};
    const auto opening = [&](bool is_possible, const auto& open) {
        return ui::only_if(is_possible && item.locate, [this, item, open] {
            open_with("Opening " + item.name, [locate = item.locate, open](const Opener& opener) {
                return open(opener, locate(opener.access));
            });
        });
    };
    const auto look_inside = [directory](const Opener& opener, const Place& place) {
        return opener.look_inside(place, directory);
    };
    const auto forget = [items] {
        for (const auto& each : items) {
            each->forget();
        }
    };
    const bool may_have_fonts =
        item.locate &&
        (item.holds_files() || item.kind == item_kinds::font || item.kind == item_kinds::file);
    MenuEntries entries{
        {{"Open", ui::only_if(items.size() == 1 && !is_document,
                              [this, item] { open_item(item, false); })}},
        {{"Look inside", opening(item.holds_files(), look_inside),
          Key{.code = KeyCode::enter, .shift = true}}},
        {{"View alone", opening(item.is_viewable(), std::mem_fn(&Opener::view))}},
        {{edit_label(item.kind), opening(is_editable(item.kind), std::mem_fn(&Opener::edit)),
          Key::with_ctrl('e')}},
        {{.label = "Use its fonts",
          .action = ui::only_if(may_have_fonts, [this, item] { use_fonts(item.locate); }),
          .ends_group = true}},
        {.item = {.label = "Info", .shortcut = Key::with_ctrl('i')},
         .box = [items] { return make_info_box(items); }},
        {{"Save as"}, submenu_of(save_entries(items, directory))},
        {{windows_.bar().is_active() ? "Dismount" : "Forget",
          ui::only_if(items.front()->forget != nullptr, forget), Key{KeyCode::del}}}};
    return {.item = {label},
            .submenu = submenu_of(std::move(entries)),
            .submenu_title = label.substr(0, label.find(' '))};
}

MenuEntries HomeScreen::save_entries(const Items& items, const DirectoryPointer& directory) {
    MenuEntries entries;
    for (const Export& wanted : exports_of(items, directory, options_.from)) {
        const auto make_box = [this, wanted] {
            return std::make_unique<SaveBox>(
                wanted.name, icon_called(wanted.kind.name),
                [this, wanted](const std::string& name, std::optional<Point> dropped_at) {
                    save(wanted, name, dropped_at);
                });
        };
        entries.push_back({.item = {wanted.label}, .box = make_box});
    }
    if (!entries.empty()) {
        entries.front().item.shortcut = Key{KeyCode::f3};
    }
    return entries;
}

void HomeScreen::show_help() {
    carry_out({.document = std::make_shared<TextWindow>(
                   Item{.name = "Help", .kind = item_kinds::text, .path = "Help"},
                   help_text(options_.may_quit))});
}

void HomeScreen::show_settings() {
    const auto choose_fonts = [this] {
        browse_from(settings_.folder);
        is_picking_fonts_ = true;
    };
    desktop_.open<SettingsDialogue>(
        settings_, preferences_.sound,
        SettingsDialogue::Requests{[this] { return options_.is_full_screen; },
                                   [this] { switch_full_screen(); }, choose_fonts});
}

void HomeScreen::ask_for_password() {
    desktop_.open<acorn::NameDialogue>("Password for archives", "Set",
                                       [this](std::string password) {
                                           options_.access.password = std::move(password);
                                           for (const auto& filer : windows_.filers()) {
                                               read_again(filer);
                                           }
                                       });
}

void HomeScreen::ask_for_new(Kind kind) {
    const bool is_map = kind == Kind::risk_map;
    desktop_.open<acorn::NameDialogue>(
        is_map ? "Name the new map" : "Name the new adventure", is_map ? "Draw" : "Write",
        [this, kind](const std::string& name) {
            open_with("Making " + name,
                      [kind, name](const Opener& opener) { return opener.edit_new(kind, name); });
        });
}

} // namespace coverdisc::shell::launcher
