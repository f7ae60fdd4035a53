#include "shell/dungeon_games/adventure.hpp"

#include "formats/advent/files.hpp"
#include "formats/base/text.hpp"
#include "mapmaker/generator/digger.hpp"
#include "shell/dungeon_games/room_describer.hpp"
#include "ui/wrap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace coverdisc::shell {
namespace {

using advent::Direction;
using mapmaker::Cell;
using mapmaker::Dungeon;

constexpr int fewest_rooms = 3;
constexpr int line_length = 76;
/// Enough that the strongest monster seldom kills a player who has rested.
constexpr int player_hit_points = 300;

std::string paragraph(std::string_view words) {
    return fmt::format("{}", fmt::join(ui::wrap(words, line_length), "\n"));
}

char32_t key_for(int rank) {
    return U'A' + static_cast<char32_t>(rank);
}

class AdventureBuilder {
public:
    AdventureBuilder(std::uint64_t seed, int storeys)
        : random_(seed), describer_(random_.split()), storeys_(storeys) {}

    /// Call this from the top storey down. Each is moved so that its entrance lies under the stairs
    /// above.
    void add_storey(const Dungeon& dungeon, const std::vector<LatticeRoom>& lattice) {
        const auto way_down =
            depth_ + 1 < storeys_ ? std::optional{farthest_stairs(dungeon, lattice)} : std::nullopt;
        const advent::Coordinates entrance = entrance_;
        const int farthest = lattice.back().steps_from_entrance;
        for (const LatticeRoom& source : lattice) {
            const Point away = source.square - lattice.front().square;
            const bool leads_up = depth_ > 0 && away == Point{};
            const bool leads_down = source.square == way_down;
            const int percent_deep =
                (100 * depth_ + 99 * source.steps_from_entrance / farthest) / storeys_;

            advent::Room room{.at = {entrance.x + away.x, entrance.y - away.y, entrance.z}};
            room.description = paragraph(
                describer_.describe(source, percent_deep * zones / 100, leads_up, leads_down));
            for (std::size_t i = 0; i < compass.size(); ++i) {
                room.exits[i] = source.ways[i] != Way::none;
            }
            room.exits[index_of(Direction::up)] = leads_up;
            room.exits[index_of(Direction::down)] = leads_down;
            if (away != Point{}) {
                stock(room, source, percent_deep, &source == &lattice.back());
            }
            if (leads_down) {
                entrance_ = {room.at.x, room.at.y, room.at.z - 1};
            }
            files_.rooms.push_back(room);
        }
        ++depth_;
    }

    advent::AdventureFiles finish() && {
        for (const int rank : monsters_used_) {
            const std::string& phrase = describer_.phrases("monsters")[rank];
            const bool is_peaceful = phrase.starts_with('+');
            files_.monsters.push_back({.key = key_for(rank),
                                       .attack = 10 + rank,
                                       .description = phrase.substr(is_peaceful ? 1 : 0),
                                       .hit_points = 36 + 2 * rank,
                                       .hostile = !is_peaceful});
        }
        for (const int rank : treasures_used_) {
            files_.treasures.push_back({key_for(rank), describer_.phrases("treasures")[rank],
                                        5 * (rank + 1) * (rank + 1)});
        }
        files_.denomination = "Gold Pieces";
        files_.hit_points = player_hit_points;
        files_.introduction = introduction();
        return std::move(files_);
    }

private:
    /// Storeys can be lined up by only one flight, so the others are left out.
    static Point farthest_stairs(const Dungeon& dungeon, const std::vector<LatticeRoom>& lattice) {
        std::vector<Point> squares = dungeon.find_all(Cell::stairs_down);
        for (Point& cell : squares) {
            cell = square_of(cell, dungeon);
        }
        const auto found =
            std::find_if(lattice.rbegin(), lattice.rend(), [&](const LatticeRoom& source) {
                return std::ranges::count(squares, source.square) > 0;
            });
        return found->square;
    }

    /// The farthest room of a storey always has a monster and a treasure. Dead ends are more likely
    /// to have treasure, so that exploring them is worth while.
    void stock(advent::Room& room, const LatticeRoom& source, int percent_deep, bool is_far_end) {
        const auto choose = [&](const std::string& heading, int chance, std::set<int>& used) {
            const auto count = static_cast<int>(describer_.phrases(heading).size());
            std::optional<char32_t> key;
            if (is_far_end || random_.below(100) < chance) {
                const int variation = is_far_end ? 0 : random_.between(-2, 0);
                const int rank = std::max(0, count * percent_deep / 100 + variation);
                used.insert(rank);
                key = key_for(rank);
            }
            return key;
        };
        room.monster.key = choose("monsters", 15 + source.room_percent / 3, monsters_used_);
        room.treasure.key = choose("treasures", room.exits.count() == 1 ? 60 : 12, treasures_used_);
    }

    std::string introduction() {
        const std::string name = describer_.draw("name");
        const auto treasures = std::ranges::count_if(
            files_.rooms, [](const advent::Room& room) { return room.treasure.key.has_value(); });
        const std::string task = fmt::format(
            "There are {} to explore, on {}. Find {} and you have won. The farther you go, the "
            "richer the pickings and the worse the company, so rest between fights.",
            text::counted(std::ssize(files_.rooms), "place"), text::counted(storeys_, "level"),
            treasures == 1 ? "the treasure" : fmt::format("all {} treasures", treasures));
        return fmt::format("{}{}\n\n{}\n\n{}", std::string((line_length - name.size()) / 2, ' '),
                           name, paragraph(describer_.draw("story")), paragraph(task));
    }

    Random random_;
    RoomDescriber describer_;
    int storeys_;
    int depth_ = 0;
    advent::Coordinates entrance_ = advent::start_coordinates;
    std::set<int> monsters_used_; ///< By rank, which is a phrase's position under its heading.
    std::set<int> treasures_used_;
    advent::AdventureFiles files_;
};

} // namespace

advent::AdventureFiles adventure_in(const Dungeon& top, int storeys, const std::string& folder) {
    AdventureBuilder builder{top.settings.seed, storeys};
    for (int depth = 0; depth < storeys; ++depth) {
        const Dungeon dungeon = depth == 0 ? top : make_dungeon(at_depth(top.settings, depth));
        if (depth + 1 < storeys && dungeon.find_all(Cell::stairs_down).empty()) {
            throw InputError(folder, "",
                             "there are no stairs to a second level; try a NumStairsDown of 1");
        }
        const std::vector<LatticeRoom> lattice = find_lattice_rooms(dungeon);
        if (std::ssize(lattice) < fewest_rooms) {
            throw InputError(folder, "",
                             fmt::format("the dungeon is too small: it makes {}, and an adventure "
                                         "needs {}; try a larger size or a higher level",
                                         text::counted(std::ssize(lattice), "place"),
                                         fewest_rooms));
        }
        builder.add_storey(dungeon, lattice);
    }
    return std::move(builder).finish();
}

Files dungeon_as_adventure(const Dungeon& top, int storeys, const std::string& folder) {
    Files files;
    for (auto& [name, bytes] : write_adventure(adventure_in(top, storeys, folder))) {
        files.push_back({name, std::move(bytes)});
    }
    return files;
}

} // namespace coverdisc::shell
