// The text files of an AdVent adventure, value for value. How they fit together is for the game
// to work out.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/findings.hpp"

#include <array>
#include <bitset>
#include <compare>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::advent {

inline constexpr std::string_view rooms_file = "AdVent.DAT";
inline constexpr std::string_view introduction_file = "AdVent.TXT";
inline constexpr std::string_view monsters_file = "AdVent.MON";
inline constexpr std::string_view treasures_file = "AdVent.TRS";
/// Optional files of coverdisc's own, which AdVent 0.5 ignores.
inline constexpr std::string_view objects_file = "AdVent.OBJ";
inline constexpr std::string_view extras_file = "AdVent.EXT";
inline constexpr std::array all_files{rooms_file,     introduction_file, monsters_file,
                                      treasures_file, objects_file,      extras_file};

inline constexpr int longest_line = 80;
inline constexpr int largest_coordinate = 999;
inline constexpr int largest_number = 9999;

/// Those that are safe to give to a monster or a treasure, in any editor.
inline constexpr std::u32string_view usable_keys =
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789!#%&()+-<=>?@[]^_{|}~"
    U"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûüÆØæøÀÃÕÿŸÂÊÁËÈÍÎÏÌÓÔÒÚÛÙ";

/// In the order of a room's six letters. Each is next to its opposite.
enum class Direction { north, south, east, west, up, down };
inline constexpr std::array all_directions{Direction::north, Direction::south, Direction::east,
                                           Direction::west,  Direction::up,    Direction::down};
inline constexpr std::string_view direction_letters = "nsewud";

constexpr std::size_t index_of(Direction d) {
    return static_cast<std::size_t>(d);
}
constexpr Direction opposite(Direction d) {
    return static_cast<Direction>(index_of(d) ^ 1);
}
constexpr std::string_view name_of(Direction d) {
    constexpr std::array<std::string_view, 6> names{"north", "south", "east", "west", "up", "down"};
    return names[index_of(d)];
}
constexpr std::optional<Direction> direction_lettered(char letter) {
    const auto index = direction_letters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional{all_directions[index]};
}

struct Coordinates {
    int x = 0;
    int y = 0;
    int z = 0;

    auto operator<=>(const Coordinates&) const = default;
};

inline constexpr Coordinates start_coordinates{1, 1, 1};

/// As the files write them: "-001,002,121".
std::string to_string(Coordinates at);

/// A room's `*` or `$` line. A key is any one character but 0.
struct Pointer {
    std::optional<char32_t> key;
    int line = 0;

    bool operator==(const Pointer&) const = default;
};

struct Room {
    Coordinates at;
    std::string description; ///< With LF between its lines.
    std::bitset<6> exits;    ///< By index_of(direction).
    Pointer monster;
    Pointer treasure;
    int line = 0;
    int exits_line = 0;

    bool operator==(const Room&) const = default;
};

struct Monster {
    char32_t key = 0;
    int attack = 0;
    std::string description;
    int hit_points = 0;
    bool hostile = false;
    int line = 0;
};

struct Treasure {
    char32_t key = 0;
    std::string description;
    int value = 0;
    int line = 0;
};

struct Object {
    enum class Kind : char { key = 'k', weapon = 'w', armour = 'a' };

    Coordinates at;
    std::string name;
    Kind kind = Kind::key;
    int percent = 0;     ///< For a weapon or armour.
    Coordinates door_at; ///< For a key: the room and the exit that it opens.
    Direction door = Direction::north;
    int line = 0;
};

/// What an Extra is about.
struct Subject {
    enum class Kind { none, room, monster, treasure };

    Kind kind = Kind::none;
    Coordinates at;
    char32_t key = 0;

    static Subject room(Coordinates at) { return {Kind::room, at}; }
    static Subject monster(char32_t key) { return {Kind::monster, {}, key}; }
    static Subject treasure(char32_t key) { return {Kind::treasure, {}, key}; }
    bool operator==(const Subject&) const = default;
};

struct Extra {
    enum class Kind { name, look, hint, won, died };

    Kind kind = Kind::name;
    Subject subject;
    std::string words; ///< For looking at: what the player may call it.
    std::string text;
    int line = 0;
};

/// Each record knows the line that it starts on, for messages. Writing ignores that.
struct AdventureFiles {
    std::string denomination;
    std::vector<Room> rooms;
    std::string introduction;
    std::optional<int> hit_points;
    std::vector<Monster> monsters;
    std::vector<Treasure> treasures;
    std::vector<Object> objects;
    std::vector<Extra> extras;
    /// What `extras` were read from, with its comments. This is what is written.
    std::string extras_source;
};

/// One file, as UTF-8, and where to note its faults. The readers go on past every fault.
struct SourceText {
    std::string name;
    std::string text;
    Findings& findings;
    /// Where each line started in the file. Empty unless some have been joined.
    std::vector<int> line_numbers;
};

void read_rooms(const SourceText& source, AdventureFiles& into);
void read_introduction(const SourceText& source, AdventureFiles& into);
void read_monsters(const SourceText& source, AdventureFiles& into);
void read_treasures(const SourceText& source, AdventureFiles& into);
void read_objects(const SourceText& source, AdventureFiles& into);
void read_extras(const SourceText& source, AdventureFiles& into);

/// By file name, in UTF-8 with LF. An optional file that would be empty is left out.
std::map<std::string, std::string> adventure_as_text(const AdventureFiles& files);
/// In Mac Roman with CR; or in UTF-8, if Mac Roman would lose any of it.
Bytes to_adventure_file(std::string text);
/// Both of those.
std::map<std::string, Bytes> write_adventure(const AdventureFiles& files);

} // namespace coverdisc::advent
