#include "mapmaker/generator/digger.hpp"

#include "mapmaker/generator/dead_ends.hpp"
#include "mapmaker/generator/stairs.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace coverdisc::mapmaker {
namespace {

constexpr std::size_t largest_batch = 32;

void prefetch([[maybe_unused]] const Cell* cell) {
#ifdef __GNUC__
    __builtin_prefetch(cell);
#endif
}

Dungeon solid_rock(Settings settings) {
    std::string message;
    for (const std::string& error : errors_in(settings)) {
        message += (message.empty() ? "" : "; ") + error;
    }
    if (!message.empty()) {
        throw DigError(message);
    }
    settings.properties = fitted(settings.properties, settings.size);
    return {settings, Grid{settings.size, Cell::wall}, {}};
}

/// How deep the rock must be for the smallest thing that could be dug in it.
int least_depth(const Properties& p) {
    const int corridor = p.min_corridor_length + (p.corridors_end_with_wall ? 1 : 0);
    const int room = std::min(p.min_room_width, p.min_room_height) + 2;
    if (p.corridor_chance == 0) {
        return room;
    }
    return p.corridor_chance == 100 ? corridor : std::min(corridor, room);
}

} // namespace

/// The rock behind a candidate, measured in steps ahead, whichever way that is.
class Digger::RockAhead {
public:
    RockAhead(const Grid<Cell>& cells, Candidate candidate)
        : entrance_{static_cast<int>(candidate.x), static_cast<int>(candidate.y)},
          way_(four_ways[candidate.way]), cell_(&cells[entrance_]),
          ahead_(way_.x + way_.y * cells.width()), aside_(way_.y + way_.x * cells.width()) {
        // Looked up rather than branched on, since a random direction defeats branch prediction.
        const std::array to_edge{entrance_.y, entrance_.x, cells.width() - 1 - entrance_.x,
                                 cells.height() - 1 - entrance_.y};
        steps_to_edge_ = to_edge[candidate.way];
    }

    Point entrance() const { return entrance_; }
    int steps_to_edge() const { return steps_to_edge_; }
    Cell ahead(int steps) const { return cell_[steps * ahead_]; }
    bool is_off_room() const { return ahead(-1) == Cell::floor; }

    /// For how many steps, up to `most`, there is wall ahead and to both sides.
    int depth(int most) const {
        const int limit = std::min(most, steps_to_edge_ + 1);
        int steps = 0;
        while (steps < limit && openings_at(steps) == 0) {
            ++steps;
        }
        return steps;
    }

    /// The same as `depth(steps) == steps`, but with no branch that depends on the rock.
    bool is_solid_for(int steps) const {
        if (steps > steps_to_edge_ + 1) {
            return false;
        }
        int openings = 0;
        for (int step = 0; step < steps; ++step) {
            openings |= openings_at(step);
        }
        return openings == 0;
    }

    /// An area that begins `steps` ahead, and of which `overhang` lies to the north or west.
    Rect area(int steps, Size size, int overhang) const {
        const Point near = entrance_ + way_ * steps;
        if (runs_across()) {
            return Rect::at({way_.x > 0 ? near.x : near.x - size.width + 1, near.y - overhang},
                            size);
        }
        return Rect::at({near.x - overhang, way_.y > 0 ? near.y : near.y - size.height + 1}, size);
    }

    bool runs_across() const { return way_.y == 0; }

    /// Cells in each row that an attempt usually reads first.
    std::array<const Cell*, 4> first_reads() const {
        return {cell_, cell_ + ahead_ + aside_,
                cell_ + std::min(2, steps_to_edge_) * ahead_ - aside_, cell_ - ahead_};
    }

private:
    int openings_at(int steps) const {
        static_assert(static_cast<int>(Cell::wall) == 0);
        const Cell* const middle = cell_ + steps * ahead_;
        return static_cast<int>(middle[-aside_]) | static_cast<int>(*middle) |
               static_cast<int>(middle[aside_]);
    }

    Point entrance_;
    Point way_;
    const Cell* cell_;
    std::ptrdiff_t ahead_;
    std::ptrdiff_t aside_;
    int steps_to_edge_ = 0;
};

Dungeon make_dungeon(const Settings& settings) {
    Digger digger{settings};
    digger.dig(digger.attempts_in_all());
    return std::move(digger).dungeon();
}

Digger::Digger(const Settings& settings)
    : dungeon_(solid_rock(settings)), random_(settings.seed),
      least_depth_(least_depth(settings.properties)) {
    dig_first();
}

void Digger::dig(std::int64_t attempts) {
    if (is_done()) {
        return;
    }
    for (; attempts > 0 && !is_done() && has_candidates(); --attempts) {
        attempt();
        ++attempts_made_;
    }
    if (is_done() || !has_candidates()) {
        attempts_made_ = attempts_in_all();
        place_stairs(dungeon_, random_);
        prune_dead_ends(dungeon_, dungeon_.settings.dead_ends);
    }
}

void Digger::dig_first() {
    const bool is_corridor = chance(properties().corridor_chance);
    Size size;
    if (is_corridor) {
        const int length = any_corridor_length();
        size = chance(50) ? Size{length, 1} : Size{1, length};
    } else {
        size = any_room_size();
    }
    dungeon_.first_room = dungeon_.cells.bounds().centred(size);
    excavate(dungeon_.first_room, is_corridor ? Cell::corridor : Cell::floor);
}

// Drawing a batch lets the candidates and their cells be prefetched together. One at a time, a
// large grid spends most of its time on cache misses.
void Digger::draw_batch() {
    // A small dungeon must be free to grow at once from what was just dug.
    const std::size_t count = std::min(1 + candidates_.size() / 64, largest_batch);
    for (std::size_t i = 0; i < count; ++i) {
        Candidate& drawn = candidates_[random_.below(static_cast<int>(candidates_.size()))];
        batch_.push_back(std::exchange(drawn, candidates_.back()));
        candidates_.pop_back();
    }
    // In the order in which they will be tried.
    for (std::size_t left = count; left > 0; --left) {
        for (const Cell* const cell : RockAhead{dungeon_.cells, batch_[left - 1]}.first_reads()) {
            prefetch(cell);
        }
    }
}

void Digger::attempt() {
    if (batch_.empty()) {
        draw_batch();
    }
    const Candidate candidate = batch_.back();
    batch_.pop_back();
    const RockAhead rock{dungeon_.cells, candidate};
    // Rock is only ever taken away, so a candidate that has too little will never have enough.
    if (!rock.is_solid_for(least_depth_)) {
        return;
    }
    if (!(chance(properties().corridor_chance) ? try_corridor(rock) : try_room(rock))) {
        candidates_.push_back(candidate);
    }
}

bool Digger::try_corridor(const RockAhead& rock) {
    const Properties& p = properties();
    const bool has_door = chance(rock.is_off_room() ? p.corridor_door_off_room_chance
                                                    : p.corridor_door_off_corridor_chance);
    // The door is no part of the length, so that even the shortest corridor leads somewhere.
    const int start = has_door ? 1 : 0;
    int end = start + any_corridor_length();

    const int depth = rock.depth(end + 1);
    if (depth <= end) {
        // There is no wall to end with. It may stop where it meets something, if long enough.
        end = depth;
        if (p.corridors_end_with_wall || end - start < p.min_corridor_length ||
            end > rock.steps_to_edge() || !may_break_into(rock.ahead(end))) {
            return false;
        }
    }
    if (has_door) {
        dungeon_.cells[rock.entrance()] = Cell::door;
    }
    const int length = end - start;
    excavate(rock.area(start, rock.runs_across() ? Size{length, 1} : Size{1, length}, 0),
             Cell::corridor);
    return true;
}

bool Digger::try_room(const RockAhead& rock) {
    const Size size = any_room_size();
    const Rect room =
        rock.area(1, size, random_.below(rock.runs_across() ? size.height : size.width));
    if (!is_solid(room.inset(-1))) {
        return false;
    }
    const bool has_door = chance(rock.is_off_room() ? properties().room_door_off_room_chance
                                                    : properties().room_door_off_corridor_chance);
    dungeon_.cells[rock.entrance()] = has_door ? Cell::door : Cell::archway;
    excavate(room, Cell::floor);
    return true;
}

bool Digger::may_break_into(Cell cell) const {
    // Wall is what lies ahead of a corridor that meets something only by a corner.
    return cell == Cell::wall || cell == Cell::corridor ||
           (cell == Cell::floor && properties().corridors_can_open_into_room);
}

bool Digger::is_solid(Rect area) const {
    if (area.intersection(dungeon_.cells.bounds()) != area) {
        return false;
    }
    for (int y = area.y; y < area.bottom(); ++y) {
        const Cell* const row = &dungeon_.cells[{area.x, y}];
        if (!std::all_of(row, row + area.width, [](Cell cell) { return cell == Cell::wall; })) {
            return false;
        }
    }
    return true;
}

void Digger::excavate(Rect area, Cell cell) {
    dungeon_.cells.fill(area, cell);

    // In the order of `four_ways`.
    const std::array<Rect, 4> walls{{{area.x, area.y - 1, area.width, 1},
                                     {area.x - 1, area.y, 1, area.height},
                                     {area.right(), area.y, 1, area.height},
                                     {area.x, area.bottom(), area.width, 1}}};
    constexpr std::uint32_t fifteen_bits = 0x7FFF;
    static_assert(max_grid_size_range.most <= fifteen_bits);
    const Rect diggable = dungeon_.cells.bounds().inset(1);
    for (std::uint32_t way = 0; way < walls.size(); ++way) {
        for_each_point(walls[way].intersection(diggable), [&](Point p) {
            candidates_.push_back({p.x & fifteen_bits, p.y & fifteen_bits, way & 3});
        });
    }
}

Size Digger::any_room_size() {
    const int width = random_.between(properties().min_room_width, properties().max_room_width);
    return {width, random_.between(properties().min_room_height, properties().max_room_height)};
}

int Digger::any_corridor_length() {
    return random_.between(properties().min_corridor_length, properties().max_corridor_length);
}

} // namespace coverdisc::mapmaker
