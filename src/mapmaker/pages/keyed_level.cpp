#include "mapmaker/pages/keyed_level.hpp"

#include "core/enclosing.hpp"
#include "mapmaker/stocking/upkeep.hpp"

namespace coverdisc::mapmaker {
namespace {

/// a to z, and then aa.
std::string letter_for(int index) {
    constexpr int letters = 26;
    std::string label;
    for (; index >= 0; index = index / letters - 1) {
        label.insert(label.begin(), static_cast<char>('a' + index % letters));
    }
    return label;
}

} // namespace

KeyedLevel::KeyedLevel(Dungeon level, bool is_for_players)
    : dungeon(is_for_players ? for_players(std::move(level)) : std::move(level)),
      has_key(!is_for_players) {
    for_each_point(dungeon.cells.bounds(), [this](Point p) {
        extent = dungeon.is_open(p) ? enclosing(extent, p) : extent;
    });
    extent = extent.inset(-1);
    if (is_for_players) {
        return;
    }
    rooms = find_rooms(dungeon);
    if (dungeon.stock) {
        for (const auto& entry : dungeon.stock->items) {
            letters[entry.first];
        }
    }
    for (const Room& room : rooms) {
        for (const auto& item : items_in(room, dungeon)) {
            letters.erase(item.first);
        }
    }
    int index = 0;
    for (auto& entry : letters) {
        entry.second = letter_for(index++);
    }
}

} // namespace coverdisc::mapmaker
