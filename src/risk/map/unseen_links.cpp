#include "risk/map/unseen_links.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace coverdisc::risk {
namespace {

/// The widest border, and the longest gap between dashes, that the eye still crosses.
constexpr int widest_gap = 4;

acorn::ScreenByte colour_of_sea(const Map& map) {
    std::array<int, 256> counts{};
    acorn::ScreenByte commonest{};
    for_each_point(map.picture.bounds(), [&](Point p) {
        const acorn::ScreenByte byte = map.picture[p];
        if (map.survey.land[p] == nowhere && ++counts[static_cast<std::uint8_t>(byte)] >
                                                 counts[static_cast<std::uint8_t>(commonest)]) {
            commonest = byte;
        }
    });
    return commonest;
}

/// Follows whatever is drawn outside the territories, out from each one's coast.
class RouteFinder {
public:
    explicit RouteFinder(const Map& map)
        : map_(&map), sea_(colour_of_sea(map)), coasts_(map.board.size()),
          visitor_(map.picture.size(), nowhere) {
        const Grid<Territory>& land = map.survey.land;
        for_each_point(land.bounds(), [&](Point p) {
            if (land[p] != nowhere && std::ranges::any_of(four_ways, [&](Point step) {
                    return land.value_or(p + step, nowhere) != land[p];
                })) {
                coasts_[land[p]].push_back(p);
            }
        });
    }

    /// The territories that can be got to from `start`. `nowhere` stands for the picture's edge.
    std::set<Territory> reached_from(Territory start) {
        std::set<Territory> reached;
        std::vector<Point> queue = coasts_[start];
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Rect around = Rect::at(queue[next], {1, 1}).inset(-widest_gap - 1);
            const Rect inside = around.intersection(map_->picture.bounds());
            if (inside != around) {
                reached.insert(nowhere);
            }
            // A line ends at another coast, or every coast would lead on to all its own routes. But
            // a row of dots may be only passing by.
            const bool is_by_coast =
                note_lands_in(inside, start, reached) && next >= coasts_[start].size();
            if (is_by_coast && !is_dot(queue[next])) {
                continue;
            }
            for_each_point(inside, [&](Point p) {
                if (visitor_[p] != start && map_->survey.land[p] == nowhere &&
                    map_->picture[p] != sea_ && (!is_by_coast || is_dot(p))) {
                    visitor_[p] = start;
                    queue.push_back(p);
                }
            });
        }
        return reached;
    }

private:
    bool is_dot(Point p) const {
        return std::ranges::none_of(eight_ways, [&](Point step) {
            return map_->picture.value_or(p + step, sea_) == map_->picture[p];
        });
    }

    bool note_lands_in(Rect area, Territory start, std::set<Territory>& reached) const {
        Territory last = nowhere;
        for_each_point(area, [&](Point p) {
            if (const Territory t = map_->survey.land[p]; t != nowhere && t != start && t != last) {
                reached.insert(last = t);
            }
        });
        return last != nowhere;
    }

    const Map* map_;
    acorn::ScreenByte sea_;
    PerTerritory<std::vector<Point>> coasts_;
    Grid<Territory> visitor_;
};

} // namespace

std::vector<Link> unseen_links(const Map& map) {
    RouteFinder finder{map};
    PerTerritory<std::set<Territory>> reached{map.board.size()};
    for (const Territory t : map.board.territories()) {
        reached[t] = finder.reached_from(t);
    }
    std::set<Link> unseen;
    for (const Territory from : map.board.territories()) {
        for (const Territory to : map.board.neighbours(from)) {
            // A route may leave by one edge and come back at the other, as Alaska's does.
            const bool both_reach_edge =
                reached[from].contains(nowhere) && reached[to].contains(nowhere);
            const bool are_far_apart =
                2 * std::abs(map.survey.number_at[from].x - map.survey.number_at[to].x) >
                    map.picture.width() ||
                2 * std::abs(map.survey.number_at[from].y - map.survey.number_at[to].y) >
                    map.picture.height();
            if (!reached[from].contains(to) && !reached[to].contains(from) &&
                !(both_reach_edge && are_far_apart)) {
                unseen.insert(std::minmax(from, to));
            }
        }
    }
    return {unseen.begin(), unseen.end()};
}

} // namespace coverdisc::risk
