// The lists of monsters, treasure and objects.

#include "advent/workshop/edits.hpp"
#include "advent/workshop/list_window.hpp"
#include "formats/advent/extras.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

constexpr int whole_line = 470;
constexpr int longest_name = 60;

/// What monsters and treasure have in common: a key, by which any number of rooms may have one.
template <class Record>
class KeyedList : public ListWindow {
public:
    struct Kind {
        std::string title;
        std::string noun;
        std::vector<Record> AdventureFiles::*records;
        Pointer Room::*pointer;
        Subject (*subject)(char32_t);
        std::optional<int> (*add)(Draft&);
        void (*remove)(Draft&, int);
        /// What the rest of its line leaves of the 80 characters.
        int longest_description = 0;
    };

    KeyedList(Editing& editing, Kind kind)
        : ListWindow(editing, kind.title, 124), kind_(std::move(kind)) {}

    void look_at_room() override {
        const auto found = std::ranges::find(records(), key_here(), &Record::key);
        if (found != records().end()) {
            choose_new(static_cast<int>(found - records().begin()));
        }
    }

protected:
    const std::vector<Record>& records() const { return editing().draft.lists().*kind_.records; }
    const Record& record() const { return records()[chosen()]; }
    int row_count() const override { return static_cast<int>(records().size()); }
    std::string row(int index) const override {
        const Record& each = records()[index];
        return fmt::format("{}  {}{}", to_string(kind_.subject(each.key)), each.description,
                           each.key == key_here() ? "  • here" : "");
    }

    AdventureFiles& lists_for(const std::string& field) const {
        return editing().go_on_editing(fmt::format("{} {}", field, chosen() + 1)).change_lists();
    }
    Record& change(const std::string& field) const {
        return (lists_for(field).*kind_.records)[chosen()];
    }

    virtual void add_numbers(ui::Widgets& widgets) = 0;

    void add_details(ui::Widgets& widgets) override {
        if (has_choice()) {
            add_words(widgets);
            add_numbers(widgets);
            const Coordinates here = editing().cursor;
            ui::CheckBox is_here{slot(0, 150, 320), "In " + editing().name_of(here),
                                 record().key == key_here()};
            if (editing().room() != nullptr) {
                is_here.on_change = [this](bool is_wanted) {
                    editing().edit("Place " + kind_.noun);
                    put_here(is_wanted ? std::optional{record().key} : std::nullopt);
                };
            }
            widgets.emplace_back(std::move(is_here));
        }
        add_button(
            widgets, 0, 64, "New", [this] { add_one(); }, Key::with_ctrl('n'));
        add_button(widgets, 72, 64, "Delete", ui::only_if(has_choice(), [this] {
                       kind_.remove(editing().edit("Delete " + kind_.noun), chosen());
                   }));
    }

    std::string footnote() const override {
        return has_choice()
                   ? "The name is optional. It is used in sentences, so start it with “the”."
                   : "Click New to make one, and put it in the chosen room.";
    }

private:
    std::optional<char32_t> key_here() const {
        const Room* const room = editing().room();
        return room != nullptr ? (room->*kind_.pointer).key : std::nullopt;
    }

    void put_here(std::optional<char32_t> key) {
        (editing().draft.change_room(editing().cursor).*kind_.pointer).key = key;
    }

    void add_one() {
        if (const std::optional<int> index = kind_.add(editing().edit("New " + kind_.noun))) {
            choose_new(*index);
            if (editing().room() != nullptr && !key_here()) {
                put_here(record().key);
            }
        }
    }

    void add_words(ui::Widgets& widgets) {
        const Subject subject = kind_.subject(record().key);
        const auto describe = [this](const std::string& typed) {
            change("Description").description = safe_in_record(typed);
        };
        const auto name = [this, subject](const std::string& typed) {
            std::string& extras = lists_for("Name").extras_source;
            extras = with_name(extras, subject, typed);
        };
        add_field(widgets, slot(1, 0, whole_line), "Is seen as:",
                  {{},
                   record().description,
                   std::max(kind_.longest_description, text::length(record().description)),
                   describe,
                   true});
        add_field(widgets, slot(2, 0, whole_line), "Is called:",
                  {{},
                   name_in(editing().draft.lists().extras_source, subject),
                   longest_name,
                   name,
                   true});
    }

    Kind kind_;
};

class MonsterList final : public KeyedList<Monster> {
public:
    explicit MonsterList(Editing& editing)
        : KeyedList(editing, {"Monsters", "Monster", &AdventureFiles::monsters, &Room::monster,
                              Subject::monster, add_monster, delete_monster, 67}) {}

private:
    void add_numbers(ui::Widgets& widgets) override {
        add_field(widgets, slot(3, 0, 128), "Attack:", number_field(record().attack, [this](int n) {
                      change("Attack").attack = n;
                  }));
        add_field(widgets, slot(3, 140, 128),
                  "Hit points:", number_field(record().hit_points, [this](int n) {
                      change("Hit Points").hit_points = n;
                  }));
        widgets.emplace_back(
            ui::CheckBox{slot(3, 290, 180), "Attacks on sight", record().hostile,
                         [this](bool is_bad) { change("Temper").hostile = is_bad; }});
    }

    std::string footnote() const override {
        return has_choice() && editing().review ? editing().review->difficulty_of(record().key)
                                                : KeyedList::footnote();
    }
};

class TreasureList final : public KeyedList<Treasure> {
public:
    explicit TreasureList(Editing& editing)
        : KeyedList(editing, {"Treasure", "Treasure", &AdventureFiles::treasures, &Room::treasure,
                              Subject::treasure, add_treasure, delete_treasure, 73}) {}

private:
    void add_numbers(ui::Widgets& widgets) override {
        add_field(widgets, slot(3, 0, 128), "Value:", number_field(record().value, [this](int n) {
                      change("Value").value = n;
                  }));
        widgets.emplace_back(ui::Label{slot(3, 134, 300), editing().draft.lists().denomination});
    }
};

class ObjectList final : public ListWindow {
public:
    explicit ObjectList(Editing& editing) : ListWindow(editing, "Objects", 100) {}

    void look_at_room() override {
        const auto found = std::ranges::find(objects(), editing().cursor, &Object::at);
        if (found != objects().end()) {
            choose_new(static_cast<int>(found - objects().begin()));
        }
    }

private:
    const std::vector<Object>& objects() const { return editing().draft.lists().objects; }
    int row_count() const override { return static_cast<int>(objects().size()); }

    std::string row(int index) const override {
        const Object& object = objects()[index];
        return fmt::format("{}, in {}{}", object.name, editing().name_of(object.at),
                           object.at == editing().cursor ? "  • here" : "");
    }

    Object& change(const std::string& field) const {
        const std::string name = fmt::format("{} {}", field, chosen() + 1);
        return editing().go_on_editing(name).change_lists().objects[chosen()];
    }

    void add_details(ui::Widgets& widgets) override {
        if (has_choice()) {
            add_fields(widgets, objects()[chosen()]);
        }
        const bool has_room = editing().room() != nullptr;
        add_button(widgets, 0, 64, "New",
                   ui::only_if(has_room,
                               [this] {
                                   editing()
                                       .edit("New Object")
                                       .change_lists()
                                       .objects.push_back(
                                           {editing().cursor, "a sword", Object::Kind::weapon, 25});
                                   choose_new(row_count() - 1);
                               }),
                   Key::with_ctrl('n'));
        add_button(widgets, 72, 64, "Delete", ui::only_if(has_choice(), [this] {
                       auto& all = editing().edit("Delete Object").change_lists().objects;
                       all.erase(all.begin() + chosen());
                   }));
        const bool can_move =
            has_room && has_choice() && objects()[chosen()].at != editing().cursor;
        add_button(widgets, 150, 320, "Move to " + editing().name_of(editing().cursor),
                   ui::only_if(can_move, [this] { change("Move Object").at = editing().cursor; }));
    }

    void add_fields(ui::Widgets& widgets, const Object& object) {
        constexpr int longest_object_name = 52;
        add_field(
            widgets, slot(1, 0, whole_line), "Is called:",
            {{},
             object.name,
             std::max(longest_object_name, text::length(object.name)),
             [this](const std::string& typed) { change("Name").name = safe_in_record(typed); },
             true});
        if (object.kind == Object::Kind::key) {
            widgets.emplace_back(
                ui::Label{slot(2, 0, whole_line),
                          fmt::format("It opens the way {} from {}.", advent::name_of(object.door),
                                      editing().name_of(object.door_at))});
            return;
        }
        const bool is_weapon = object.kind == Object::Kind::weapon;
        add_field(widgets, slot(2, 0, 128), "Percent:", number_field(object.percent, [this](int n) {
                      change("Percent").percent = n;
                  }));
        widgets.emplace_back(ui::Chooser{
            slot(2, 150, 320),
            {"A weapon: adds to your blows", "Armour: stops part of each blow"},
            is_weapon ? 0 : 1,
            [this](int index) {
                change("Kind").kind = index == 0 ? Object::Kind::weapon : Object::Kind::armour;
            }});
    }

    std::string footnote() const override {
        return "New makes a weapon or armour. To make a key, click a way on the grid and lock it.";
    }
};

} // namespace

std::shared_ptr<ListWindow> make_monster_list(Editing& editing) {
    return std::make_shared<MonsterList>(editing);
}

std::shared_ptr<ListWindow> make_treasure_list(Editing& editing) {
    return std::make_shared<TreasureList>(editing);
}

std::shared_ptr<ListWindow> make_object_list(Editing& editing) {
    return std::make_shared<ObjectList>(editing);
}

} // namespace coverdisc::advent::workshop
