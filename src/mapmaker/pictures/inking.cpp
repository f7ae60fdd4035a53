#include "mapmaker/pictures/inking.hpp"

#include "mapmaker/pictures/hatching.hpp"
#include "mapmaker/pictures/tiles.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

// The smallest cells, in pixels, that have room for each kind of detail.
constexpr int smallest_tiled = 4;
constexpr int smallest_shaded = 6;
constexpr int smallest_hatched = 12;

class Inker {
public:
    Inker(const Dungeon& dungeon, const View& view)
        : dungeon_(dungeon), view_(view),
          size_(view.zoom.pixels), picture_{view.window.top_left(), Grid<Ink>{view.window.size()}} {
    }

    Inking run() && {
        if (size_ < smallest_tiled) {
            for_each_point(view_.window, [&](Point pixel) { put(pixel, plain_ink(pixel)); });
        } else {
            find_open_pixels();
            for_each_point(cells_under(view_.window), [&](Point cell) { draw_ground(cell); });
            draw_tiles();
        }
        if (view_.walk != nullptr) {
            // Never too small to find, even if it covers several cells.
            const int size = std::max(size_, smallest_shaded);
            stamp(make_tile("walker", size),
                  pixels_of(view_.walk->position()).inset((size_ - size) / 2).top_left());
        }
        return std::move(picture_);
    }

private:
    bool is_hidden(Point cell) const {
        return view_.walk != nullptr && view_.hides_unseen && !view_.walk->storey().is_seen(cell);
    }
    bool is_marked(Point cell) const {
        return view_.marks_first_room && dungeon_.first_room_tag(cell);
    }

    Rect pixels_of(Point cell) const { return Rect::at(view_.zoom.pixel_of(cell), {size_, size_}); }
    Rect cells_under(Rect pixels) const {
        const Point first = view_.zoom.cell_at(pixels.top_left());
        const Point last = view_.zoom.cell_at({pixels.right() - 1, pixels.bottom() - 1});
        return Rect::at(first, {last.x - first.x + 1, last.y - first.y + 1});
    }
    void put(Point pixel, Ink ink) { picture_.inks[pixel - picture_.origin] = ink; }

    /// For cells that have room for one ink and no more.
    Ink plain_ink(Point pixel) const {
        constexpr std::array<Ink, all_cells.size()> inks{
            Ink::solid_rock, Ink::floor,     Ink::corridor,   Ink::wood,
            Ink::arch,       Ink::stairs_up, Ink::stairs_down};
        const Point cell = view_.zoom.cell_at(pixel);
        if (is_hidden(cell)) {
            return Ink::unseen;
        }
        return is_marked(cell) ? Ink::first_floor
                               : inks[static_cast<std::size_t>(dungeon_.at(cell))];
    }

    /// Walls and hatching follow from which pixels nearby are open, even outside the window.
    void find_open_pixels() {
        const Rect area = view_.window.inset(-(size_ + bundle_reach));
        open_origin_ = area.top_left();
        open_ = Grid<std::uint8_t>{area.size()};
        for_each_point(cells_under(area), [&](Point cell) {
            if (dungeon_.is_open(cell) && !is_hidden(cell)) {
                for_each_point(pixels_of(cell).intersection(area),
                               [&](Point pixel) { open_[pixel - open_origin_] = 1; });
            }
        });
    }
    bool is_open(Point pixel) const { return open_[pixel - open_origin_] != 0; }
    bool is_near_open(Point pixel, int reach) const {
        return is_open(pixel) || std::ranges::any_of(eight_ways, [&](Point way) {
                   return is_open(pixel + way * reach);
               });
    }

    void draw_ground(Point cell) {
        const Rect square = pixels_of(cell);
        const Rect visible = square.intersection(view_.window);
        if (is_hidden(cell)) {
            for_each_point(visible, [&](Point pixel) { put(pixel, Ink::unseen); });
        } else if (!dungeon_.is_open(cell)) {
            for_each_point(visible, [&](Point pixel) { put(pixel, rock_ink(pixel)); });
        } else {
            const Ink ground = ground_of(cell);
            for_each_point(visible, [&](Point pixel) {
                put(pixel, paving_ink(pixel, pixel - square.top_left(), ground));
            });
        }
    }

    Ink ground_of(Point cell) const {
        if (is_marked(cell)) {
            return Ink::first_floor;
        }
        const bool is_paved = dungeon_.is_in_room(cell) || is_doorway(dungeon_.at(cell));
        return is_paved ? Ink::floor : Ink::corridor;
    }

    Ink rock_ink(Point pixel) const {
        if (is_near_open(pixel, std::max(1, size_ / 5))) {
            return Ink::line;
        }
        if (size_ < smallest_shaded) {
            return Ink::solid_rock;
        }
        const Hatch hatch = hatch_at(pixel);
        if (!is_near_open(pixel + hatch.to_middle, size_ * 3 / 4) &&
            !is_near_open(pixel, size_ / 3)) {
            return Ink::paper;
        }
        if (size_ < smallest_hatched) {
            return Ink::shaded_rock;
        }
        return hatch.is_stroke ? Ink::hatch : Ink::rock;
    }

    /// The light comes from the top left.
    Ink paving_ink(Point pixel, Point in_cell, Ink ground) const {
        const auto is_wall = [&](Point away) {
            return !dungeon_.is_open(view_.zoom.cell_at(pixel + away));
        };
        if (size_ >= smallest_hatched && (in_cell.x < 2 || in_cell.y < 2) &&
            (is_wall({-2, 0}) || is_wall({0, -2}) || is_wall({-2, -2}))) {
            return Ink::shadow;
        }
        const bool is_joint =
            size_ >= smallest_hatched ? in_cell.x == 0 || in_cell.y == 0 : in_cell == Point{};
        return is_joint && ground == Ink::floor && size_ >= smallest_shaded ? Ink::joint : ground;
    }

    void draw_tiles() {
        const auto both_ways = [&](std::string_view name) {
            const Tile tile = make_tile(name, size_);
            return std::array{turned(tile), tile};
        };
        const auto door = both_ways("door");
        const auto open_door = both_ways("open-door");
        const auto archway = both_ways("archway");
        const Tile up = make_tile("stairsup", size_);
        const Tile down = make_tile("stairsdown", size_);

        for_each_point(cells_under(view_.window), [&](Point p) {
            const Cell cell = is_hidden(p) ? Cell::wall : dungeon_.at(p);
            const Point corner = view_.zoom.pixel_of(p);
            if (is_stairs(cell)) {
                stamp(cell == Cell::stairs_up ? up : down, corner);
            } else if (is_doorway(cell)) {
                const bool is_shut = view_.walk == nullptr || view_.walk->storey().is_shut_door(p);
                const auto& leaf = is_shut ? door : open_door;
                stamp((cell == Cell::door ? leaf : archway)[dungeon_.leads_north(p) ? 1 : 0],
                      corner);
            }
        });
    }

    void stamp(const Tile& tile, Point corner) {
        for_each_point(tile.bounds().moved(corner).intersection(view_.window), [&](Point pixel) {
            if (const auto ink = tile[pixel - corner]) {
                put(pixel, *ink);
            }
        });
    }

    const Dungeon& dungeon_;
    const View& view_;
    int size_;
    Inking picture_;
    Grid<std::uint8_t> open_;
    Point open_origin_;
};

} // namespace

Inking ink_map(const Dungeon& dungeon, const View& view) {
    return Inker{dungeon, view}.run();
}

Inking ink_sample(Cell cell, int size, bool as_first_room) {
    // In the middle of a small room, so that it has neighbours to be drawn against.
    constexpr Point middle{2, 2};
    Dungeon scene{.cells = Grid{{5, 5}, Cell::floor}, .first_room = Rect::at(middle, {1, 1})};
    scene.cells[middle] = cell;
    const Zoom zoom{size};
    return ink_map(scene, {zoom, Rect::at(zoom.pixel_of(middle), {size, size}), as_first_room});
}

Inking ink_tile_set() {
    Inking set{{}, Grid<Ink>{{largest_cell * static_cast<int>(all_cells.size()), largest_cell}}};
    for (const Cell cell : all_cells) {
        const Inking ground = ink_sample(is_doorway(cell) ? Cell::floor : cell, largest_cell);
        const Tile front = is_doorway(cell)
                               ? make_tile(std::string{name_of(cell)} + "-front", largest_cell)
                               : Tile{ground.inks.size()};
        const Point corner{largest_cell * static_cast<int>(cell), 0};
        for_each_point(front.bounds(), [&](Point p) {
            set.inks[corner + p] =
                cell == Cell::wall ? Ink::solid_rock : front[p].value_or(ground.inks[p]);
        });
    }
    return set;
}

} // namespace coverdisc::mapmaker
