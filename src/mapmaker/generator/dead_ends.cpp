#include "mapmaker/generator/dead_ends.hpp"

#include "core/enclosing.hpp"
#include "core/random.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace coverdisc::mapmaker {
namespace {

/// Nothing unless `p` is a dead end.
std::optional<Point> only_way_out(const Dungeon& dungeon, Point p) {
    if (dungeon.cells[p] != Cell::corridor && !is_doorway(dungeon.cells[p])) {
        return std::nullopt;
    }
    std::optional<Point> out;
    for (const Point way : four_ways) {
        if (dungeon.is_open(p + way) && std::exchange(out, p + way)) {
            return std::nullopt;
        }
    }
    return out;
}

/// It may have been a corridor. `instead` takes its place if none of it is left.
void shrink_first_room(Dungeon& dungeon, Point instead) {
    Rect left;
    for_each_point(dungeon.first_room,
                   [&](Point p) { left = dungeon.is_open(p) ? enclosing(left, p) : left; });
    const bool is_whole = !left.empty() && dungeon.is_open(left.centre());
    dungeon.first_room = is_whole ? left : Rect::at(instead, {1, 1});
}

void fill_back_from(Dungeon& dungeon, Point tip) {
    const auto is_stocked = [&stock = dungeon.stock](Point p) {
        return stock && (stock->items.contains(p) || stock->entrance == p);
    };
    bool has_cut_first_room = false;
    for (auto next = only_way_out(dungeon, tip); next && !is_stocked(tip);
         next = only_way_out(dungeon, tip)) {
        has_cut_first_room = has_cut_first_room || dungeon.first_room_tag(tip);
        dungeon.cells[std::exchange(tip, *next)] = Cell::wall;
    }
    if (has_cut_first_room) {
        shrink_first_room(dungeon, tip);
    }
}

} // namespace

std::vector<Point> find_dead_ends(const Dungeon& dungeon) {
    std::vector<Point> tips;
    for_each_point(dungeon.cells.bounds(), [&](Point p) {
        if (only_way_out(dungeon, p)) {
            tips.push_back(p);
        }
    });
    return tips;
}

void prune_dead_ends(Dungeon& dungeon, int percent) {
    if (percent >= 100) {
        return;
    }
    std::vector<Point> tips = find_dead_ends(dungeon);
    Random{dungeon.settings.seed}.split().shuffle(tips);
    const auto kept = static_cast<std::size_t>((std::uint64_t{tips.size()} * percent + 50) / 100);
    // In reading order again, which on a large grid spares most of the cache misses.
    std::sort(tips.begin() + static_cast<std::ptrdiff_t>(kept), tips.end(), ReadingOrder{});
    for (std::size_t index = 0; index < tips.size(); ++index) {
        if (index >= kept || is_doorway(dungeon.cells[tips[index]])) {
            fill_back_from(dungeon, tips[index]);
        }
    }
}

} // namespace coverdisc::mapmaker
