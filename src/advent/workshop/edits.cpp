#include "advent/workshop/edits.hpp"

#include "formats/advent/extras.hpp"
#include "formats/base/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace coverdisc::advent::workshop {
namespace {

bool has_exit(const Draft& draft, Coordinates from, Direction direction) {
    const Room* const room = draft.room(from);
    return room != nullptr && room->exits[index_of(direction)];
}

auto opens(const Draft& draft, Coordinates from, Direction direction) {
    return [from, direction, to = draft.beyond(from, direction)](const Object& object) {
        return object.kind == Object::Kind::key &&
               ((object.door_at == from && object.door == direction) ||
                (object.door_at == to && object.door == opposite(direction)));
    };
}

void set_lock(Draft& draft, Coordinates from, Direction direction, const Way& way) {
    const auto is_its_key = opens(draft, from, direction);
    std::vector<Object>& objects = draft.change_lists().objects;
    if (!way.key || !way.exists()) {
        std::erase_if(objects, is_its_key);
        return;
    }
    if (std::ranges::none_of(objects, is_its_key)) {
        objects.push_back({.at = start_coordinates, .door_at = from, .door = direction});
    }
    std::ranges::find_if(objects, is_its_key)->name = *way.key;
    // A key names an exit, so it must be told of the side that has one.
    for (Object& object : objects) {
        if (is_its_key(object)) {
            object.door_at = way.leads_out ? from : draft.beyond(from, direction);
            object.door = way.leads_out ? direction : opposite(direction);
        }
    }
}

template <class Record>
std::optional<int> add_record(Draft& draft, std::vector<Record> AdventureFiles::*list,
                              Record record) {
    for (const char32_t key : usable_keys) {
        if (std::ranges::count(draft.lists().*list, key, &Record::key) == 0) {
            record.key = key;
            (draft.change_lists().*list).push_back(std::move(record));
            return static_cast<int>((draft.lists().*list).size()) - 1;
        }
    }
    return std::nullopt;
}

template <class Record>
void delete_record(Draft& draft, std::vector<Record> AdventureFiles::*list, int index,
                   Pointer Room::*pointer, Subject (*subject_for)(char32_t)) {
    AdventureFiles& lists = draft.change_lists();
    const char32_t key = (lists.*list)[index].key;
    (lists.*list).erase((lists.*list).begin() + index);
    if (std::ranges::count(lists.*list, key, &Record::key) > 0) {
        return;
    }
    lists.extras_source = without_subject(lists.extras_source, subject_for(key));
    for (const auto& [at, room] : draft.rooms()) {
        if ((room.*pointer).key == key) {
            (draft.change_room(at).*pointer).key.reset();
        }
    }
}

std::string with_substitute(std::string_view typed, char unsafe, std::string_view substitute) {
    std::string safe;
    for (const char c : typed) {
        safe += c == unsafe ? substitute : std::string_view{&c, 1};
    }
    return safe;
}

/// Verse, a table or a drawing: it is indented, has a gap in mid-sentence, or starts with a rule.
bool is_laid_out(std::string_view line) {
    line = text::trim_end(line);
    for (auto gap = line.find("  "); gap != std::string_view::npos;
         gap = line.find("  ", gap + 1)) {
        if (gap == 0 ||
            std::string_view{".!?:\"')"}.find(line[gap - 1]) == std::string_view::npos) {
            return true;
        }
    }
    return line.find_first_of(" *-=#|+_") == 0;
}

} // namespace

AdventureFiles blank_adventure() {
    return {.denomination = "Gold Pieces", .rooms = {{start_coordinates}}, .hit_points = 200};
}

bool is_on_the_grid(Coordinates at) {
    return std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}) <= largest_coordinate;
}

Way way_from(const Draft& draft, Coordinates from, Direction direction) {
    Way way{has_exit(draft, from, direction),
            has_exit(draft, draft.beyond(from, direction), opposite(direction))};
    const std::vector<Object>& objects = draft.lists().objects;
    if (const auto key = std::ranges::find_if(objects, opens(draft, from, direction));
        key != objects.end()) {
        way.key = key->name;
    }
    return way;
}

void set_way(Draft& draft, Coordinates from, Direction direction, const Way& way) {
    const Coordinates to = draft.beyond(from, direction);
    const Way was = way_from(draft, from, direction);
    const bool has_both_rooms = draft.room(from) != nullptr && draft.room(to) != nullptr;
    if ((way == was && (has_both_rooms || !way.exists())) ||
        (way.exists() && !is_on_the_grid(to))) {
        return;
    }
    if (way.exists() || draft.room(from) != nullptr) {
        draft.change_room(from).exits[index_of(direction)] = way.leads_out;
    }
    if (way.exists() || draft.room(to) != nullptr) {
        draft.change_room(to).exits[index_of(opposite(direction))] = way.leads_back;
    }
    if (way.key || was.key) {
        set_lock(draft, from, direction, way);
    }
}

void join(Draft& draft, Coordinates from, Direction direction) {
    set_way(draft, from, direction, {true, true, way_from(draft, from, direction).key});
}

void delete_room(Draft& draft, Coordinates at) {
    for (const Direction direction : all_directions) {
        set_way(draft, at, direction, {});
    }
    draft.erase_room(at);
    AdventureFiles& lists = draft.change_lists();
    // A key is kept, or a door somewhere else would be unlocked.
    for (Object& object : lists.objects) {
        if (object.at == at && object.kind == Object::Kind::key) {
            object.at = start_coordinates;
        }
    }
    std::erase_if(lists.objects, [at](const Object& object) { return object.at == at; });
    std::erase_if(lists.rooms, [at](const Room& repeat) { return repeat.at == at; });
}

std::optional<int> add_monster(Draft& draft) {
    // A fight with it costs about a third of the player's health.
    const int health = draft.lists().hit_points.value_or(200);
    return add_record(draft, &AdventureFiles::monsters,
                      {.attack = std::max(1, health / 4),
                       .description = "A monster is here.",
                       .hit_points = std::max(1, health * 3 / 10),
                       .hostile = true});
}

std::optional<int> add_treasure(Draft& draft) {
    return add_record(draft, &AdventureFiles::treasures,
                      {.description = "A treasure is here.", .value = 50});
}

void delete_monster(Draft& draft, int index) {
    delete_record(draft, &AdventureFiles::monsters, index, &Room::monster, Subject::monster);
}

void delete_treasure(Draft& draft, int index) {
    delete_record(draft, &AdventureFiles::treasures, index, &Room::treasure, Subject::treasure);
}

std::string safe_in_prose(std::string_view typed) {
    return with_substitute(typed, '/', "⁄");
}

std::string safe_in_record(std::string_view typed) {
    return with_substitute(with_substitute(text::with_lf(typed), '\n', " "), '"', "'");
}

std::string unwrapped(std::string_view lines) {
    // People leave a margin, so a line may be full some way short of the edge.
    constexpr int narrowest_measure = 72;
    std::string joined;
    int last_length = -1;
    for (const std::string_view line : text::split(lines, '\n')) {
        const int first_word = text::length(line.substr(0, line.find(' ')));
        if (last_length >= 0) {
            const bool was_full = last_length > narrowest_measure / 2 &&
                                  last_length + 1 + first_word > narrowest_measure;
            joined += first_word > 0 && was_full && !is_laid_out(line) ? ' ' : '\n';
        }
        joined += line;
        last_length = is_laid_out(line) ? 0 : text::length(line);
    }
    return joined;
}

} // namespace coverdisc::advent::workshop
