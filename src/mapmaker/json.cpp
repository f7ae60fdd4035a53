#include "mapmaker/json.hpp"

#include "core/enclosing.hpp"
#include "formats/base/findings.hpp"
#include "formats/modern/json_input.hpp"
#include "mapmaker/rooms_json.hpp"
#include "mapmaker/stocking/upkeep.hpp"
#include "mapmaker/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace coverdisc::mapmaker {
namespace {

constexpr JsonFormat dungeon_format{"coverdisc-dungeon", 2};

int count_in(const JsonInput& json) {
    const int count = json.integer();
    if (count < 0) {
        json.fail("it should be a whole number, from 0");
    }
    return count;
}

class DungeonReader {
public:
    DungeonReader(ByteView bytes, std::string file)
        : file_(std::move(file)), json_(JsonInput::parse(bytes, file_, dungeon_format)) {}

    Dungeon read(std::vector<std::string>* changes) const {
        if (!json_.has("rows")) {
            fail("", "it is not a saved dungeon");
        }
        Dungeon dungeon{.settings = settings()};
        dungeon.cells = cells(dungeon.settings.size);
        dungeon.first_room = first_room(dungeon);
        if (const auto cut_off = find_unreachable(dungeon)) {
            fail(place_of(*cut_off), "it cannot be reached from the first room");
        }
        dungeon.stock = read_stock(json_, dungeon);
        if (auto made = fit_stock_to_cells(dungeon); changes != nullptr) {
            *changes = std::move(made);
        }
        return dungeon;
    }

private:
    [[noreturn]] void fail(std::string where, std::string message) const {
        throw InputError(file_, std::move(where), std::move(message));
    }

    Settings settings() const {
        Settings read{.size = {count_in(json_["width"]), count_in(json_["height"])},
                      .level = count_in(json_["level"])};
        read.max_grid_size =
            json_.has("max_grid_size")
                ? count_in(json_["max_grid_size"])
                : max_grid_size_range.clamp(std::max(read.size.width, read.size.height));
        read.seed = json_["seed"].unsigned_64();
        read.dead_ends = json_.has("dead_ends") ? count_in(json_["dead_ends"]) : read.dead_ends;

        for (const Property& property : all_properties) {
            const JsonInput value = json_["properties"][std::string{property.name}];
            property.set(read.properties, property.is_boolean() ? static_cast<int>(value.boolean())
                                                                : count_in(value));
        }
        if (const auto errors = errors_in(read); !errors.empty()) {
            fail("settings", fmt::to_string(fmt::join(errors, "; ")));
        }
        return read;
    }

    Grid<Cell> cells(Size size) const {
        const std::vector<std::string> rows = json_["rows"].strings();
        if (std::ssize(rows) != size.height) {
            fail("rows", fmt::format("expected a list of {}", size.height));
        }
        for (int y = 0; y < size.height; ++y) {
            if (std::ssize(rows[y]) != size.width) {
                fail(fmt::format("row {}", y), fmt::format("expected {} characters", size.width));
            }
        }
        Grid<Cell> grid{size};
        for_each_point(grid.bounds(), [&](Point p) {
            const auto cell = cell_for(rows[p.y][p.x]);
            if (!cell) {
                fail(place_of(p), fmt::format("expected one of {}", cell_symbols));
            }
            if (cell != Cell::wall && !grid.bounds().inset(1).contains(p)) {
                fail(place_of(p), "the outer edge must be wall");
            }
            grid[p] = *cell;
        });
        return grid;
    }

    Rect first_room(const Dungeon& dungeon) const {
        const std::vector<JsonInput> list = json_["first"].items();
        if (list.empty()) {
            fail("first", "expected a list of cells");
        }
        Rect room;
        for (const JsonInput& item : list) {
            const std::vector<JsonInput> pair = item.items();
            if (pair.size() != 2) {
                item.fail("expected each cell as [x, y]");
            }
            const Point p{count_in(pair[0]), count_in(pair[1])};
            if (!dungeon.cells.contains(p)) {
                fail("first", place_of(p) + " is outside the grid");
            }
            room = enclosing(room, p);
        }
        if (!dungeon.is_open(room.centre())) {
            fail("first", "the middle of the first room is wall");
        }
        return room;
    }

    static std::string place_of(Point p) { return fmt::format("cell {},{}", p.x, p.y); }

    std::string file_;
    JsonInput json_;
};

} // namespace

// Laid out by hand, with a row to a line, so that the file looks like the map.
Bytes to_json(const Dungeon& dungeon, bool has_room_numbers) {
    const Settings& settings = dungeon.settings;
    std::vector<std::string> properties;
    for (const Property& property : all_properties) {
        const int value = property.get(settings.properties);
        properties.push_back(property.is_boolean()
                                 ? fmt::format(R"("{}": {})", property.name, value != 0)
                                 : fmt::format(R"("{}": {})", property.name, value));
    }
    std::vector<std::string> first;
    for_each_point(dungeon.first_room,
                   [&](Point p) { first.push_back(fmt::format("[{}, {}]", p.x, p.y)); });

    // A reader of version 1 would lose a stock, but misses nothing without one.
    const int version = dungeon.stock ? dungeon_format.version : 1;
    const std::string heading =
        fmt::format(R"({{
  "format": "{}",
  "version": {},
  "width": {},
  "height": {},
  "level": {},
  "seed": {},
  "max_grid_size": {},
  "dead_ends": {},
  "properties": {{
    {}
  }},
  "first": [{}],
  "rows": [)",
                    dungeon_format.name, version, settings.size.width, settings.size.height,
                    settings.level, settings.seed, settings.max_grid_size, settings.dead_ends,
                    fmt::join(properties, ",\n    "), fmt::join(first, ", "));
    Bytes json = to_bytes(heading + "\n    \"");
    append_rows(json, dungeon, "\",\n    \"", "\"\n  ]");
    append_rooms_and_stock(json, dungeon, has_room_numbers);
    json.insert(json.end(), {'\n', '}', '\n'});
    return json;
}

bool looks_like_dungeon(ByteView bytes) {
    return dungeon_format.is_claimed_by(bytes);
}

Dungeon read_dungeon(std::string_view json, const std::string& file,
                     std::vector<std::string>* changes) {
    return DungeonReader{bytes_of(json), file}.read(changes);
}

} // namespace coverdisc::mapmaker
