// The workshop's windows and menus.

#include "advent/workshop/dialogues.hpp"
#include "advent/workshop/workshop.hpp"
#include "formats/advent/extras.hpp"
#include "formats/base/text.hpp"
#include "mac/export_dialogue.hpp"

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

constexpr Rect under_grid{4, 232, 502, 107};
constexpr Rect over_both{4, 60, 502, 279};

constexpr const char* extras_advice =
    "This is AdVent.EXT, which AdVent 0.5 ignores. Each line is one of these:\n\n"
    "look 001,001,001 iron ring: What the player sees on examining it in that room.\n"
    "look *A: The same for a monster, by its key. $A is a treasure.\n"
    "hint 001,001,001: What hint says in that room. Without a room, it is said anywhere.\n"
    "hint $A: What it says while that treasure has still to be found.\n"
    "won: The ending.\n"
    "died *A: The ending if that monster kills the player. Without a key, it is for any death.\n\n"
    "The buttons start a line about the chosen room.";

ui::MenuItem last_of_group(ui::MenuItem item) {
    item.ends_group = true;
    return item;
}

/// An edit's name may end in the number of the record that it was made to.
std::string with_edit_name(const std::string& verb, const std::string& name) {
    return std::string{
        text::trim(verb + ' ' + name.substr(0, name.find_last_not_of("0123456789") + 1))};
}

template <class Record>
std::string label_for(const AdventureFiles& lists, const std::vector<Record>& records,
                      std::optional<char32_t> key, Subject (*subject)(char32_t),
                      const std::string& noun) {
    const auto found = std::ranges::find(records, key, &Record::key);
    if (found == records.end()) {
        return "No " + noun + "…";
    }
    const std::string name = name_in(lists.extras_source, subject(found->key));
    return text::printable(name.empty() ? found->description : name);
}

} // namespace

void Workshop::make_windows() {
    const Draft& draft = editing_.draft;
    room_ = std::make_shared<ProseWindow>(
        under_grid,
        ProseWindow::Source{
            [this] { return "Room " + to_string(editing_.cursor); },
            [this] { return editing_.room() != nullptr ? editing_.room()->description : ""; },
            [this](const std::string& typed) {
                editing_.go_on_editing("Typing").change_room(editing_.cursor).description = typed;
            },
            [this] { return room_buttons(); },
            "Type the room's name on the first line, with no full stop, and its description under "
            "that. Mention its ways out, since the game never lists them."});
    introduction_ = std::make_shared<ProseWindow>(
        over_both,
        ProseWindow::Source{
            [] { return "Introduction"; }, [&draft] { return draft.lists().introduction; },
            [this](const std::string& typed) {
                editing_.go_on_editing("Introduction").change_lists().introduction = typed;
            },
            [this] {
                return std::vector<ui::Button>{
                    {{}, "Money and Health…", [this] { desktop_.open<PlayerDialogue>(editing_); }}};
            },
            "Type what the player reads before the first room."});
    const auto starting_line = [this](const std::string& heading) {
        return [this, heading] {
            const std::string& source = editing_.draft.lists().extras_source;
            extras_->select_all();
            extras_->insert(source + (source.empty() || source.ends_with('\n') ? "" : "\n") +
                            heading);
        };
    };
    extras_ = std::make_shared<ProseWindow>(
        over_both, ProseWindow::Source{
                       [] { return "Extras"; }, [&draft] { return draft.lists().extras_source; },
                       [this](const std::string& typed) {
                           editing_.go_on_editing("Extras").change_lists().extras_source = typed;
                       },
                       [this, starting_line] {
                           const std::string here = to_string(editing_.cursor);
                           return std::vector<ui::Button>{
                               {{}, "Close Look", starting_line("look " + here + " thing: ")},
                               {{}, "Hint", starting_line("hint " + here + ": ")},
                               {{}, "Ending", starting_line("won: ")},
                               {{}, "Death Here", starting_line("died " + here + ": ")}};
                       },
                       extras_advice, false});
    grid_ = std::make_shared<GridWindow>(
        editing_, [this] { return name_ + (is_changed() ? " (not saved)" : ""); },
        GridWindow::Actions{[this](Direction way) { desktop_.open<WayDialogue>(editing_, way); },
                            showing(room_), [this] { try_it(editing_.cursor); }, showing(report_),
                            [this] { quit(); }});
    desktop_.open_window(room_);
    desktop_.open_window(grid_);
}

ui::Action Workshop::showing(const std::shared_ptr<mac::Window>& window) {
    return [this, window] { desktop_.open_window(window); };
}

ui::Action Workshop::showing_list(const std::shared_ptr<ListWindow>& list) {
    return [this, list] {
        list->look_at_room();
        desktop_.open_window(list);
    };
}

std::vector<ui::Button> Workshop::room_buttons() {
    const AdventureFiles& lists = editing_.draft.lists();
    const Room* const room = editing_.room();
    const Room none;
    const Room& here = room != nullptr ? *room : none;
    const auto objects = std::ranges::count(lists.objects, editing_.cursor, &Object::at);
    return {{{},
             label_for(lists, lists.monsters, here.monster.key, Subject::monster, "monster"),
             ui::only_if(room != nullptr, showing_list(monsters_))},
            {{},
             label_for(lists, lists.treasures, here.treasure.key, Subject::treasure, "treasure"),
             ui::only_if(room != nullptr, showing_list(treasures_))},
            {{},
             (objects == 0 ? "No objects" : text::counted(objects, "object")) + "…",
             ui::only_if(room != nullptr, showing_list(objects_))}};
}

std::vector<mac::PullDown> Workshop::menus() {
    const auto key = Key::with_ctrl;
    const auto asking = [this](const Effect& effect) {
        return [this, effect] { effects_.push_back(effect); };
    };
    ui::MenuItems windows{last_of_group({"Description", showing(room_), key('d')})};
    std::ranges::move(desktop_.window_items(), std::back_inserter(windows));
    windows.back().ends_group = true;
    windows.push_back({"Full Screen", asking(effect::ToggleFullScreen{}), Key{KeyCode::f11}});
    windows.push_back({"Screenshot", asking(effect::TakeScreenshot{}), Key{KeyCode::f12}});
    const auto from_start = [this] {
        paused_.reset();
        try_it(start_coordinates);
    };
    return {{"File", file_menu()},
            {"Edit", edit_menu()},
            {"Room", room_menu()},
            {"Adventure",
             {{"Introduction", showing(introduction_), key('i')},
              {"Monsters", showing_list(monsters_), key('m')},
              {"Treasure", showing_list(treasures_), key('t')},
              {"Objects", showing_list(objects_), key('o')},
              last_of_group({"Extras", showing(extras_), key('k')}),
              {"Report", showing(report_), key('r')},
              {"Try from This Room",
               ui::only_if(editing_.room() != nullptr, [this] { try_it(editing_.cursor); }),
               Key{KeyCode::f5}},
              {"Try from the Start", from_start, key('g')}}},
            {"Window", std::move(windows)}};
}

ui::MenuItems Workshop::file_menu() {
    const auto offer_export = [this] {
        export_form_.begin(name_);
        desktop_.open<mac::ExportDialogue>(export_form_);
    };
    return {last_of_group({"Start from a Dungeon",
                           ui::only_if(options_.dig != nullptr, [this] { start_from_dungeon(); })}),
            {"Save", [this] { save({}); }, Key::with_ctrl('s')},
            last_of_group({"Export…", ui::only_if(options_.pack != nullptr, offer_export),
                           Key::with_ctrl('e')}),
            {"Quit", [this] { quit(); }, Key::with_ctrl('q')}};
}

ui::MenuItems Workshop::edit_menu() {
    const auto key = Key::with_ctrl;
    const std::string to_undo = editing_.draft.name_to_undo();
    const std::string to_redo = editing_.draft.name_to_redo();
    auto* const prose = dynamic_cast<ProseWindow*>(desktop_.front_window());
    const bool has_selection = prose != nullptr && prose->editor().has_selection();
    const auto copy = [this, prose] {
        effects_.emplace_back(effect::Copy{prose->editor().selected_text()});
    };
    const auto cut = [copy, prose] {
        copy();
        prose->insert("");
    };
    return {
        {with_edit_name("Undo", to_undo),
         ui::only_if(!to_undo.empty(), [this] { editing_.cursor = editing_.draft.undo(); }),
         key('z')},
        last_of_group(
            {with_edit_name("Redo", to_redo),
             ui::only_if(!to_redo.empty(), [this] { editing_.cursor = editing_.draft.redo(); }),
             key('y')}),
        {"Cut", ui::only_if(has_selection, cut), key('x')},
        {"Copy", ui::only_if(has_selection, copy), key('c')},
        {"Paste", [this] { effects_.emplace_back(effect::Paste{}); }, key('v')},
        {"Select All", ui::only_if(prose != nullptr, [prose] { prose->select_all(); }), key('a')}};
}

ui::MenuItems Workshop::room_menu() {
    constexpr std::array labels{"Way North…", "Way South…", "Way East…",
                                "Way West…",  "Way Up…",    "Way Down…"};
    const Room* const room = editing_.room();
    ui::MenuItems items;
    for (const Direction way : all_directions) {
        items.push_back(
            {.label = labels[index_of(way)],
             .action = ui::only_if(room != nullptr,
                                   [this, way] { desktop_.open<WayDialogue>(editing_, way); }),
             .ticked = room != nullptr && room->exits[index_of(way)],
             .ends_group = way == Direction::down});
    }
    items.push_back({"Go to the First Room", [this] { editing_.cursor = start_coordinates; }});
    items.push_back({"Delete Room", ui::only_if(room != nullptr && room->at != start_coordinates,
                                                [this] { grid_->delete_chosen_room(); })});
    return items;
}

void Workshop::start_from_dungeon() {
    const auto take = [this](Computed<AdventureFiles>& dug) {
        try {
            AdventureFiles files = dug.take();
            editing_.cursor = start_coordinates;
            editing_.edit("Dungeon").replace(std::move(files));
        } catch (const InputError& error) {
            complain(error.what());
        }
    };
    const auto dig = [this, take] {
        requests_.compute([dig = options_.dig, seed = options_.seed++] { return dig(seed); }, take);
    };
    if (editing_.draft.rooms().size() == 1) {
        return dig();
    }
    desktop_.ask("A new dungeon will take the place of all that is here. You can undo that.",
                 {{{}, "Cancel"}, {{}, "Dig", dig, Key{KeyCode::enter}}});
}

} // namespace coverdisc::advent::workshop
