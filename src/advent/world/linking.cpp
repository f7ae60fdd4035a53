#include "advent/world/linking.hpp"

#include "advent/world/layout.hpp"
#include "advent/world/reach.hpp"
#include "formats/advent/extras.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace coverdisc::advent {
namespace {

/// Where each key's record is in its list.
using KeyIndex = std::unordered_map<char32_t, int>;

constexpr int least_default_hit_points = 100;
/// By default the player can take this many of a typical monster's hardest blows.
constexpr int blows_survived = 8;

std::string quoted(char32_t key) {
    return '\'' + text::encode(std::u32string{key}) + '\'';
}

int median(std::vector<int> values) {
    if (values.empty()) {
        return 0;
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

class Linker {
public:
    explicit Linker(Adventure& adventure)
        : adventure_(adventure), files_(adventure.files), names_(adventure.names) {}

    void run() {
        const Layout layout = lay_out_without_repeats();
        adventure_.axes = layout.axes();
        adventure_.start = layout.find(start_coordinates);
        const KeyIndex monsters = index_by_key(files_.monsters, names_.monsters);
        const KeyIndex treasures = index_by_key(files_.treasures, names_.treasures);

        adventure_.links.reserve(files_.rooms.size());
        for (const Room& room : files_.rooms) {
            const auto id = static_cast<RoomId>(adventure_.links.size());
            adventure_.links.push_back({link_exits(layout, id),
                                        follow(room.monster, monsters, names_.monsters),
                                        follow(room.treasure, treasures, names_.treasures)});
        }
        place_objects(layout);
        check_extras(layout, monsters, treasures);
        find_typical_monster();
        check_reachability();
    }

private:
    void warn(const std::string& file, int line, std::string message) {
        note(adventure_.findings,
             {Finding::Level::warning, file, fmt::format("line {}", line), std::move(message)});
    }

    Layout lay_out_without_repeats() {
        Layout layout{files_.rooms};
        if (layout.repeats().empty()) {
            return layout;
        }
        for (const RoomId id : layout.repeats()) {
            Room& room = files_.rooms[static_cast<std::size_t>(id)];
            warn(names_.rooms, room.line,
                 fmt::format("room {} is given twice; the one at line {} counts",
                             to_string(room.at), adventure_.room(layout.find(room.at)).line));
            room.line = 0;
        }
        std::erase_if(files_.rooms, [](const Room& room) { return room.line == 0; });
        return Layout{files_.rooms};
    }

    template <class Record>
    KeyIndex index_by_key(std::vector<Record>& records, const std::string& file) {
        KeyIndex index;
        std::vector<Record> kept;
        for (Record& record : records) {
            if (record.key == U'0') {
                warn(file, record.line, "the key 0 means none, so no room can use this");
            } else if (const auto [at, is_new] = index.emplace(record.key, kept.size()); is_new) {
                kept.push_back(std::move(record));
            } else {
                warn(file, record.line,
                     fmt::format("the key {} is given twice; the one at line {} counts",
                                 quoted(record.key), kept[at->second].line));
            }
        }
        records = std::move(kept);
        return index;
    }

    std::optional<int> follow(Pointer pointer, const KeyIndex& index, const std::string& file) {
        if (!pointer.key) {
            return std::nullopt;
        }
        if (const auto found = index.find(*pointer.key); found != index.end()) {
            return found->second;
        }
        // A space is a key where one is defined, and otherwise only a bare pointer.
        if (pointer.key != U' ' && !file.empty()) {
            warn(names_.rooms, pointer.line,
                 fmt::format("the key {} is unknown: it is not in {}", quoted(*pointer.key), file));
        }
        return std::nullopt;
    }

    std::array<RoomId, 6> link_exits(const Layout& layout, RoomId id) {
        const Room& room = adventure_.room(id);
        std::array<RoomId, 6> exits{};
        for (const Direction direction : all_directions) {
            const bool is_open = room.exits[index_of(direction)];
            const RoomId next = is_open ? layout.next_to(id, direction) : RoomId::none;
            exits[index_of(direction)] = next;
            if (is_open && next == RoomId::none) {
                warn(names_.rooms, room.exits_line,
                     fmt::format("the exit {} from {} leads into nothing: there is no room {}",
                                 name_of(direction), to_string(room.at),
                                 to_string(step(room.at, direction, adventure_.axes))));
            }
        }
        return exits;
    }

    void place_objects(const Layout& layout) {
        // If the rooms could not be read, that is no fault of the objects.
        if (names_.rooms.empty()) {
            return;
        }
        for (int index = 0; index < std::ssize(files_.objects); ++index) {
            const Object& object = files_.objects[index];
            const RoomId home = layout.find(object.at);
            if (home == RoomId::none) {
                warn(names_.objects, object.line,
                     fmt::format("there is no room {}, so this is ignored", to_string(object.at)));
                continue;
            }
            adventure_.objects_in.emplace(home, index);
            if (object.kind == Object::Kind::key) {
                lock(layout.find(object.door_at), index);
            }
        }
    }

    /// A door is locked from both sides.
    void lock(RoomId near, int key) {
        const Object& object = files_.objects[key];
        const RoomId far = near == RoomId::none ? near : adventure_.beyond(near, object.door);
        if (far == RoomId::none) {
            warn(names_.objects, object.line,
                 fmt::format("no exit leads {} from {}, so this key opens nothing",
                             name_of(object.door), to_string(object.door_at)));
            return;
        }
        adventure_.keys_to.emplace(std::pair{near, object.door}, key);
        adventure_.keys_to.emplace(std::pair{far, opposite(object.door)}, key);
    }

    void check_extras(const Layout& layout, const KeyIndex& monsters, const KeyIndex& treasures) {
        std::set<std::tuple<Extra::Kind, std::string, std::string>> headings;
        for (const Extra& extra : files_.extras) {
            const auto& [kind, at, key] = extra.subject;
            if ((kind == Subject::Kind::room && layout.find(at) == RoomId::none) ||
                (kind == Subject::Kind::monster && !monsters.contains(key)) ||
                (kind == Subject::Kind::treasure && !treasures.contains(key))) {
                warn(names_.extras, extra.line,
                     fmt::format("there is no {}, so this is ignored", to_string(extra.subject)));
            } else if (extra.text.empty()) {
                warn(names_.extras, extra.line, "there is nothing after the colon");
            } else if (extra.kind != Extra::Kind::hint &&
                       !headings.emplace(extra.kind, to_string(extra.subject), extra.words)
                            .second) {
                warn(names_.extras, extra.line, "this heading is given twice; the first counts");
            }
        }
    }

    void find_typical_monster() {
        std::vector<int> attacks;
        std::vector<int> hit_points;
        for (const Links& links : adventure_.links) {
            if (links.monster) {
                attacks.push_back(files_.monsters[*links.monster].attack);
                hit_points.push_back(files_.monsters[*links.monster].hit_points);
            }
        }
        adventure_.typical_attack = median(attacks);
        adventure_.typical_hit_points = median(hit_points);
        adventure_.hit_points = files_.hit_points.value_or(std::clamp(
            blows_survived * adventure_.typical_attack, least_default_hit_points, largest_number));
    }

    void check_reachability() {
        if (adventure_.start == RoomId::none) {
            if (!names_.rooms.empty()) {
                note(adventure_.findings,
                     {Finding::Level::error, names_.rooms, "line 1",
                      "there is no room 001,001,001, where the adventure starts"});
            }
            return;
        }
        const std::vector<bool> reached = reach(adventure_, adventure_.start, {});
        for (const auto& [room, index] : adventure_.objects_in) {
            const Object& object = files_.objects[index];
            if (object.kind == Object::Kind::key && !reached[static_cast<std::size_t>(room)]) {
                warn(names_.objects, object.line,
                     "this key cannot be reached, so its door stays locked");
            }
        }
        for (std::size_t i = 0; i < reached.size(); ++i) {
            const Room& room = files_.rooms[i];
            if (!reached[i]) {
                warn(names_.rooms, room.line,
                     fmt::format("room {} cannot be reached from the start", to_string(room.at)));
            } else if (const Treasure* treasure = adventure_.treasure_in(static_cast<RoomId>(i))) {
                ++adventure_.treasures_to_find;
                adventure_.value_to_find += treasure->value;
            }
        }
    }

    Adventure& adventure_;
    AdventureFiles& files_;
    const FileNames& names_;
};

} // namespace

void link(Adventure& adventure) {
    Linker{adventure}.run();
}

} // namespace coverdisc::advent
