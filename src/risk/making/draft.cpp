#include "risk/making/draft.hpp"

#include "risk/making/numbers.hpp"
#include "risk/map/conventions.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace coverdisc::risk::making {

bool Draft::leads(Territory from, Territory to) const {
    return std::ranges::count((*this)[from].neighbours, to) > 0;
}

void Draft::set_leads(Territory from, Territory to, bool leads) {
    if (!leads) {
        std::erase((*this)[from].neighbours, to);
    } else if (from != to && !this->leads(from, to)) {
        (*this)[from].neighbours.push_back(to);
    }
}

void Draft::set_neighbours(Pair pair, bool are_neighbours) {
    set_leads(pair.first, pair.second, are_neighbours);
    set_leads(pair.second, pair.first, are_neighbours);
}

mode13::Colour Draft::colour_of(Territory t) const {
    if (is_territory(t)) {
        return (*this)[t].colour;
    }
    if (t == ground::border) {
        return border_colour;
    }
    return t == ground::neutral ? neutral_colour : sea_colour;
}

void Draft::set_ground(Point p, Territory t) {
    land[p] = std::max(t, nowhere);
    picture[p] = to_byte(colour_of(t));
}

void Draft::fill_ground(Rect area, Territory t) {
    land.fill(area, std::max(t, nowhere));
    picture.fill(area, to_byte(colour_of(t)));
}

void Draft::lay_out(const Plan& plan) {
    picture = acorn::Pixels{plan.size()};
    land = Plan{plan.size()};
    for_each_point(plan.bounds(), [&](Point p) { set_ground(p, plan[p]); });
    const PerTerritory<Point> numbers = place_numbers(plan, count());
    for (Territory t; t.index < count(); ++t.index) {
        (*this)[t].number = numbers[t];
    }
}

Plan Draft::plan() const {
    Plan plan{land.size()};
    for_each_point(plan.bounds(), [&](Point p) { plan[p] = ground_at(p); });
    return plan;
}

mode13::Colour Draft::route_colour() const {
    for (const int blue : {16, 32, 48}) {
        for (const int tint : {0, 64, 128, 192}) {
            const auto has_it = [&](const Land& territory) {
                return to_byte(territory.colour) == mode13::to_byte({blue, tint});
            };
            if (std::ranges::none_of(territories, has_it)) {
                return {blue, tint};
            }
        }
    }
    return border_colour;
}

mode13::Colour Draft::free_colour(Rgb wanted) const {
    std::array<bool, 256> is_taken{};
    const auto take = [&](acorn::ScreenByte byte) { is_taken[static_cast<int>(byte)] = true; };
    for_each_run(picture, [&](const Run<acorn::ScreenByte>& run) { take(run.value); });
    for (const Land& territory : territories) {
        take(to_byte(territory.colour));
    }
    take(to_byte(route_colour()));

    // Should every colour be taken, sharing one does no harm between borders.
    std::pair least{true, std::numeric_limits<int>::max()};
    acorn::ScreenByte best{};
    for (int value = 0; value < std::ssize(is_taken); ++value) {
        const auto byte = static_cast<acorn::ScreenByte>(value);
        const Rgb colour = mode13::to_rgb(byte);
        const std::pair cost{is_taken[value], squared_length({colour.red - wanted.red,
                                                              colour.green - wanted.green}) +
                                                  squared_length({colour.blue - wanted.blue, 0})};
        if (reserved_use(byte).empty() && cost < least) {
            least = cost;
            best = byte;
        }
    }
    return to_colour(best);
}

Draft draft_of(const Map& map) {
    Draft draft{.picture = map.picture, .land = map.survey.land, .placement = map.placement};
    for (const Region& region : map.board.regions()) {
        draft.regions.push_back({region.name, region.bonus});
    }
    for (const Territory t : map.board.territories()) {
        const riscos::MapData::Territory& given = map.data.territories[t.index];
        Draft::Land land{given.name, given.colour, map.board.neighbours(t),
                         map.board.region_of(t).value_or(Draft::no_region),
                         map.survey.number_at[t]};
        for (const auto position : given.floods) {
            const Point p = map.placement.locate(position, map.picture.size());
            if (draft.land.value_or(p, nowhere) != t) {
                continue;
            }
            land.floods.push_back(p);
            // The sprite is right where MapData's colour was mistyped.
            if (map.picture[p] != to_byte(land.colour)) {
                land.colour = to_colour(map.picture[p]);
            }
        }
        draft.territories.push_back(land);
    }
    return draft;
}

} // namespace coverdisc::risk::making
