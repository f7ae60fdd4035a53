#include "mapmaker/generator/rooms.hpp"

#include "core/enclosing.hpp"
#include "core/flood.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace coverdisc::mapmaker {
namespace {

std::int64_t cells_in(Rect area) {
    return std::int64_t{area.width} * area.height;
}

Rect bounds_of(const std::vector<Point>& cells) {
    Rect area;
    for (const Point cell : cells) {
        area = enclosing(area, cell);
    }
    return area;
}

/// Each row's runs of cells, joined to any run of the same span in the row above.
std::vector<Rect> rectangles_of(std::vector<Point> cells) {
    std::ranges::sort(cells, is_before);
    std::vector<Rect> parts;
    std::vector<std::size_t> above;
    std::vector<std::size_t> here;
    for (auto first = cells.begin(); first != cells.end();) {
        Rect run = Rect::at(*first, {0, 1});
        for (; first != cells.end() && *first == Point{run.right(), run.y}; ++first) {
            ++run.width;
        }
        const auto over =
            std::ranges::lower_bound(above, run.x, {}, [&](std::size_t i) { return parts[i].x; });
        if (over != above.end() && parts[*over].x == run.x && parts[*over].width == run.width) {
            ++parts[here.emplace_back(*over)].height;
        } else {
            here.push_back(parts.size());
            parts.push_back(run);
        }
        if (first != cells.end() && first->y != run.y) {
            above = std::exchange(here, {});
        }
    }
    return parts;
}

/// Labels each open cell with its room, or else with the nearest exit of any room. Two exits lead
/// to each other where their labels meet, which takes one pass however the corridors branch.
class RoomFinder {
public:
    explicit RoomFinder(const Dungeon& dungeon)
        : dungeon_(dungeon), labels_(dungeon.cells.size()) {}

    std::vector<Room> run() && {
        for_each_point(labels_.bounds(), [this](Point p) {
            if (dungeon_.cells[p] == Cell::floor && labels_[p] == unlabelled) {
                add_room(p);
            }
        });
        for (Room& room : rooms_) {
            add_exits(room);
        }
        follow_corridors();
        for (Room& room : rooms_) {
            for (Exit& exit : room.exits) {
                std::ranges::sort(exit.leads_to);
            }
        }
        return std::move(rooms_);
    }

private:
    /// A room's label is minus its number, and an exit's is one more than its place in `exits_`.
    static constexpr int unlabelled = 0;

    struct ExitPlace {
        int room = 0;
        int index = 0;
    };

    void add_room(Point start) {
        const int number = static_cast<int>(rooms_.size()) + 1;
        cells_.clear();
        Rect floor;
        flood(start, [&](Point p) {
            if (!dungeon_.is_in_room(p) || labels_[p] != unlabelled) {
                return false;
            }
            labels_[p] = -number;
            cells_.push_back(p);
            floor = dungeon_.cells[p] == Cell::floor ? enclosing(floor, p) : floor;
            return true;
        });
        if (cells_in(bounds_of(cells_)) != std::ssize(cells_)) {
            // Stairs that would stick out of the room are in the corridor beside it.
            std::erase_if(cells_, [&](Point p) {
                labels_[p] = floor.contains(p) ? -number : unlabelled;
                return !floor.contains(p);
            });
        }
        Room& room = rooms_.emplace_back(Room{number, bounds_of(cells_)});
        if (cells_in(room.area) != std::ssize(cells_)) {
            room.parts = rectangles_of(cells_);
        }
    }

    void add_exits(Room& room) {
        for (const Rect part : room.parts.empty() ? std::vector{room.area} : room.parts) {
            const std::array<Rect, 4> sides{{{part.x, part.y - 1, part.width, 1},
                                             {part.x - 1, part.y, 1, part.height},
                                             {part.right(), part.y, 1, part.height},
                                             {part.x, part.bottom(), part.width, 1}}};
            for (std::size_t side = 0; side < sides.size(); ++side) {
                for_each_point(sides[side], [&](Point p) {
                    if (dungeon_.is_open(p) && labels_[p] != -room.number) {
                        add_exit(room, {p, four_ways[side]});
                    }
                });
            }
        }
    }

    void add_exit(Room& room, Exit exit) {
        const Point at = exit.at;
        exits_.push_back({room.number, static_cast<int>(room.exits.size())});
        room.exits.push_back(std::move(exit));
        const auto label = static_cast<int>(exits_.size());
        if (labels_[at] == unlabelled) {
            labels_[at] = label;
            edge_.push_back(at);
        } else if (labels_[at] > 0) {
            link(label, labels_[at]);
            link(labels_[at], label);
        } else {
            room.exits.back().leads_to.push_back(-labels_[at]);
        }
    }

    void link(int from_label, int to_label) {
        const ExitPlace from = exits_[from_label - 1];
        const int to = exits_[to_label - 1].room;
        std::vector<int>& rooms = rooms_[from.room - 1].exits[from.index].leads_to;
        if (to != from.room && std::ranges::count(rooms, to) == 0) {
            rooms.push_back(to);
        }
    }

    void follow_corridors() {
        for (; !edge_.empty(); edge_.pop_front()) {
            const int label = labels_[edge_.front()];
            for (const Point way : four_ways) {
                const Point next = edge_.front() + way;
                if (!dungeon_.is_open(next)) {
                    continue;
                }
                if (labels_[next] == unlabelled) {
                    labels_[next] = label;
                    edge_.push_back(next);
                } else if (labels_[next] > 0) {
                    link(label, labels_[next]);
                }
            }
        }
    }

    const Dungeon& dungeon_;
    Grid<int> labels_;
    std::vector<Room> rooms_;
    std::vector<ExitPlace> exits_;
    std::vector<Point> cells_;
    std::deque<Point> edge_;
};

} // namespace

bool Room::contains(Point p) const {
    return parts.empty() ? area.contains(p)
                         : std::ranges::any_of(parts, [p](Rect part) { return part.contains(p); });
}

Point Room::middle() const {
    return (parts.empty() ? area : std::ranges::max(parts, {}, cells_in)).centre();
}

std::vector<Room> find_rooms(const Dungeon& dungeon) {
    return RoomFinder{dungeon}.run();
}

} // namespace coverdisc::mapmaker
