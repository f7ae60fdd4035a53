#include "mapmaker/pictures/inking.hpp"

#include "mapmaker/pictures/hatching.hpp"
#include "mapmaker/pictures/tiles.hpp"

#include <algorithm>
#include <vector>

namespace coverdisc::mapmaker {
namespace {

// The smallest cells, in pixels, that have room for each kind of detail.
constexpr int smallest_tiled = 4;
constexpr int smallest_shaded = 6;
constexpr int smallest_hatched = 12;

/// How near a pixel of rock is to anything open.
enum class Nearness : std::uint8_t { far, near, beside };

/// Works in layers, each over the last: rock, walls, ground, and what stands on it.
class Inker {
public:
    Inker(const Dungeon& dungeon, const View& view)
        : dungeon_(dungeon), view_(view), size_(view.zoom.pixels),
          inks_(view.window.size(), Ink::solid_rock) {}

    Inking run() && {
        if (size_ < smallest_tiled) {
            draw_plain_cells();
        } else {
            draw_detailed_cells();
            draw_items();
            draw_numbers();
        }
        if (view_.walk != nullptr) {
            // Never too small to find, even if it covers several cells.
            const int size = std::max(size_, smallest_shaded);
            const Point corner = view_.zoom.pixel_of(view_.walk->position());
            stamp(tiles_of_size(size).walker, corner - Point{1, 1} * ((size - size_) / 2));
        }
        return {view_.window.top_left(), std::move(inks_)};
    }

private:
    bool is_hidden(Point cell) const {
        return view_.walk != nullptr && view_.hides_unseen && !view_.walk->storey().is_seen(cell);
    }
    bool is_marked(Point cell) const {
        return view_.marks_first_room && dungeon_.first_room_tag(cell);
    }
    bool looks_open(Point cell) const { return dungeon_.is_open(cell) && !is_hidden(cell); }

    Rect cells_under(Rect pixels) const {
        const Point first = view_.zoom.cell_at(pixels.top_left());
        const Point last = view_.zoom.cell_at({pixels.right() - 1, pixels.bottom() - 1});
        return Rect::at(first, {last.x - first.x + 1, last.y - first.y + 1});
    }

    void paint(Rect pixels, Ink ink) {
        inks_.fill(pixels.moved(view_.window.top_left() * -1), ink);
    }

    void stamp(const Tile& tile, Point corner) {
        for_each_point(tile.bounds().moved(corner).intersection(view_.window), [&](Point pixel) {
            if (const auto ink = tile[pixel - corner]) {
                inks_[pixel - view_.window.top_left()] = *ink;
            }
        });
    }

    /// For cells that have room for one ink and no more.
    void draw_plain_cells() {
        const auto cell_at = [this](Point p) {
            return view_.zoom.cell_at(p + view_.window.top_left());
        };
        std::vector<int> columns(inks_.width());
        for (int x = 0; x < inks_.width(); ++x) {
            columns[x] = cell_at({x, 0}).x;
        }
        for (int y = 0; y < inks_.height() && !columns.empty(); ++y) {
            const int row = cell_at({0, y}).y;
            if (y > 0 && row == cell_at({0, y - 1}).y) {
                std::copy_n(&inks_[{0, y - 1}], inks_.width(), &inks_[{0, y}]);
            } else {
                std::ranges::transform(columns, &inks_[{0, y}], [this, row](int column) {
                    return plain_ink({column, row});
                });
            }
        }
    }

    Ink plain_ink(Point cell) const {
        static constexpr std::array<Ink, all_cells.size()> inks{
            Ink::solid_rock, Ink::floor,     Ink::corridor,   Ink::wood,
            Ink::arch,       Ink::stairs_up, Ink::stairs_down};
        if (is_hidden(cell)) {
            return Ink::unseen;
        }
        return is_marked(cell) ? Ink::first_floor
                               : inks[static_cast<std::size_t>(dungeon_.at(cell))];
    }

    void draw_detailed_cells() {
        // Walls and hatching follow from what is open nearby, even outside the window.
        const std::vector<Rect> open = runs_in(view_.window.inset(-(size_ + bundle_reach)),
                                               [this](Point cell) { return looks_open(cell); });
        if (size_ >= smallest_shaded) {
            draw_rock(open);
        }
        for (const Rect run : open) {
            paint(run.inset(-std::max(1, size_ / 5)), Ink::line);
        }
        for (const Rect run : runs_in(view_.window, [this](Point p) { return is_hidden(p); })) {
            paint(run, Ink::unseen);
        }
        for_each_point(cells_under(view_.window), [this](Point cell) {
            if (looks_open(cell)) {
                draw_ground(cell);
                draw_tile(cell);
            }
        });
    }

    /// The pixels of each unbroken row of wanted cells.
    std::vector<Rect> runs_in(Rect pixels, auto is_wanted) const {
        std::vector<Rect> runs;
        for_each_point(cells_under(pixels), [&](Point cell) {
            if (!is_wanted(cell)) {
                return;
            }
            const Rect square = Rect::at(cell * size_, {size_, size_});
            if (!runs.empty() && runs.back().y == square.y && runs.back().right() == square.x) {
                runs.back().width += size_;
            } else {
                runs.push_back(square);
            }
        });
        return runs;
    }

    /// Rock is inked beside what is open, and wherever the middle of its bundle is near it.
    void draw_rock(const std::vector<Rect>& open) {
        const Rect area = view_.window.inset(-bundle_reach);
        Grid<Nearness> nearness{area.size()};
        const auto surround = [&](int reach, Nearness how_near) {
            for (const Rect run : open) {
                nearness.fill(run.inset(-reach).moved(area.top_left() * -1), how_near);
            }
        };
        surround(size_ * 3 / 4, Nearness::near);
        surround(size_ / 3, Nearness::beside);

        static const Hatching hatching;
        const auto between_and_on_strokes = size_ >= smallest_hatched
                                                ? std::array{Ink::rock, Ink::hatch}
                                                : std::array{Ink::shaded_rock, Ink::shaded_rock};
        for (const Rect run : runs_in(
                 view_.window, [this](Point p) { return !dungeon_.is_open(p) && !is_hidden(p); })) {
            for_each_point(run.intersection(view_.window), [&](Point pixel) {
                const Hatch& hatch = hatching.at(pixel);
                const Point p = pixel - area.top_left();
                const bool is_inked = nearness[p] == Nearness::beside ||
                                      nearness[p + hatch.to_middle] != Nearness::far;
                inks_[pixel - view_.window.top_left()] =
                    is_inked ? between_and_on_strokes[hatch.is_stroke ? 1 : 0] : Ink::paper;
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

    void draw_ground(Point cell) {
        const Point corner = cell * size_;
        const Ink ground = ground_of(cell);
        paint(Rect::at(corner, {size_, size_}), ground);
        const bool has_grid = ground != Ink::first_floor;
        if (has_grid && size_ >= smallest_hatched) {
            const Ink line = ground == Ink::floor ? Ink::joint : Ink::shadow;
            paint(Rect::at(corner, {size_, 1}), line);
            paint(Rect::at(corner, {1, size_}), line);
        } else if (ground == Ink::floor && size_ >= smallest_shaded) {
            paint(Rect::at(corner, {1, 1}), Ink::joint);
        }

        // The light comes from the top left.
        const auto shadow_from = [&](Point way, Size size) {
            if (size_ >= smallest_hatched && !dungeon_.is_open(cell + way)) {
                paint(Rect::at(corner, size), Ink::shadow);
            }
        };
        shadow_from({-1, 0}, {2, size_});
        shadow_from({0, -1}, {size_, 2});
        shadow_from({-1, -1}, {2, 2});
    }

    void draw_tile(Point p) {
        const Cell cell = dungeon_.at(p);
        if (is_stairs(cell)) {
            const Tiles& tiles = tiles_of_size(size_);
            stamp(cell == Cell::stairs_up ? tiles.stairs_up : tiles.stairs_down, p * size_);
        } else if (is_doorway(cell)) {
            const Tiles& tiles = tiles_of_size(size_);
            stamp(cell == Cell::door ? door_tile(tiles, p) : facing(tiles.archway, p), p * size_);
        }
    }

    const Tile& facing(const Tiles::Doorway& doorway, Point p) const {
        return dungeon_.leads_north(p) ? doorway.leading_north : doorway.leading_east;
    }

    const Tile& door_tile(const Tiles& tiles, Point p) const {
        if (view_.walk != nullptr && !view_.walk->storey().is_shut_door(p)) {
            return facing(tiles.open_door, p);
        }
        switch (dungeon_.door_at(p)) {
        case DoorKind::locked:
            return facing(tiles.locked_door, p);
        case DoorKind::gate:
            return facing(tiles.gate, p);
        case DoorKind::secret:
            return tiles.secret_door;
        case DoorKind::door:
            break;
        }
        return facing(tiles.door, p);
    }

    /// A walker finds traps the hard way.
    void draw_items() {
        const Rect cells = cells_under(view_.window);
        for (int y = cells.y; dungeon_.stock && y < cells.bottom(); ++y) {
            const ByCell<Item>& items = dungeon_.stock->items;
            for (auto entry = items.lower_bound({cells.x, y});
                 entry != items.end() && is_before(entry->first, {cells.right(), y}); ++entry) {
                const auto& [cell, item] = *entry;
                const bool is_unseen_trap =
                    item.kind == Item::Kind::trap && view_.walk != nullptr && view_.hides_unseen;
                if (!is_hidden(cell) && !is_unseen_trap) {
                    stamp(tiles_of_size(size_).items[static_cast<std::size_t>(item.kind)],
                          cell * size_);
                }
            }
        }
    }

    void draw_numbers() {
        constexpr int widest_number = 64;
        const Rect near = cells_under(view_.window.inset(-widest_number));
        for (const Room& room : view_.rooms) {
            if (!room.area.intersection(near).empty()) {
                const Rect floor = room.parts.empty() ? room.area : Rect::at(room.middle(), {1, 1});
                const Tile number = make_number(room.number, size_ >= smallest_hatched ? 2 : 1);
                stamp(number, Rect::at(floor.top_left() * size_,
                                       {floor.width * size_, floor.height * size_})
                                  .centred(number.size())
                                  .top_left());
            }
        }
    }

    const Dungeon& dungeon_;
    View view_;
    int size_;
    Grid<Ink> inks_;
};

/// In the middle of a small room, so that it has neighbours to be drawn against.
constexpr Point sample_cell{2, 2};

Inking ink_scene(Cell cell, Stock stock, int size, bool as_first_room) {
    Dungeon scene{.cells = Grid{{5, 5}, Cell::floor},
                  .first_room = Rect::at(sample_cell, {1, 1}),
                  .stock = std::move(stock)};
    scene.cells[sample_cell] = cell;
    const Zoom zoom{size};
    return ink_map(scene,
                   {zoom, Rect::at(zoom.pixel_of(sample_cell), {size, size}), as_first_room});
}

} // namespace

Inking ink_map(const Dungeon& dungeon, const View& view) {
    return Inker{dungeon, view}.run();
}

Inking ink_sample(Cell cell, int size, bool as_first_room) {
    return ink_scene(cell, {}, size, as_first_room);
}

Inking ink_sample(DoorKind door, int size) {
    return ink_scene(Cell::door, {.doors = {{sample_cell, door}}}, size, false);
}

Inking ink_sample(Item::Kind item, int size) {
    return ink_scene(Cell::floor, {.items = {{sample_cell, {item}}}}, size, false);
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
