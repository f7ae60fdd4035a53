#include "mapmaker/json.hpp"

#include "core/enclosing.hpp"
#include "core/flood.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/typed.hpp"
#include "formats/modern/json_input.hpp"
#include "mapmaker/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <limits>
#include <utility>

namespace coverdisc::mapmaker {
namespace {

constexpr std::string_view format_name = "coverdisc-dungeon";
constexpr int format_version = 1;

class DungeonReader {
public:
    DungeonReader(ByteView bytes, std::string file)
        : file_(std::move(file)), json_(read_json(bytes, file_)) {}

    Dungeon read() const {
        if (!json_.contains("rows")) {
            fail("", "it is not a saved dungeon");
        }
        if (json_.contains("version") && number(json_["version"], "version") > format_version) {
            fail("version", "it was saved by a later coverdisc than this one");
        }
        Dungeon dungeon{.settings = settings()};
        dungeon.cells = cells(dungeon.settings.size);
        dungeon.first_room = first_room(dungeon);
        check_reach(dungeon);
        return dungeon;
    }

private:
    [[noreturn]] void fail(std::string where, std::string message) const {
        throw InputError(file_, std::move(where), std::move(message));
    }

    const Json& field(const Json& object, const std::string& name) const {
        if (!object.contains(name)) {
            fail(name, "it is missing");
        }
        return object[name];
    }

    template <class Number = int>
    Number number(const Json& value, const std::string& where) const {
        const auto read = typed::number<Number>(as_typed(value));
        if (!read || std::cmp_less(*read, 0)) {
            fail(where, fmt::format("expected a whole number from 0 to {}",
                                    std::numeric_limits<Number>::max()));
        }
        return *read;
    }

    int boolean(const Json& value, const std::string& where) const {
        const auto read = typed::boolean(as_typed(value));
        if (!read) {
            fail(where, "expected true or false");
        }
        return *read ? 1 : 0;
    }

    Settings settings() const {
        const auto whole = [this](const char* name) { return number(field(json_, name), name); };
        Settings read{.size = {whole("width"), whole("height")}, .level = whole("level")};
        read.max_grid_size =
            json_.contains("max_grid_size")
                ? whole("max_grid_size")
                : max_grid_size_range.clamp(std::max(read.size.width, read.size.height));
        read.seed = number<std::uint64_t>(field(json_, "seed"), "seed");

        for (const Property& property : all_properties) {
            const std::string name{property.name};
            const Json& value = field(field(json_, "properties"), name);
            property.set(read.properties,
                         property.is_boolean() ? boolean(value, name) : number(value, name));
        }
        if (const auto errors = errors_in(read); !errors.empty()) {
            fail("settings", fmt::to_string(fmt::join(errors, "; ")));
        }
        return read;
    }

    Grid<Cell> cells(Size size) const {
        const Json& rows = json_["rows"];
        if (!rows.is_array() || std::ssize(rows) != size.height) {
            fail("rows", fmt::format("expected a list of {}", size.height));
        }
        for (int y = 0; y < size.height; ++y) {
            if (!rows[y].is_string() || std::ssize(text_of(rows[y])) != size.width) {
                fail(fmt::format("row {}", y), fmt::format("expected {} characters", size.width));
            }
        }
        Grid<Cell> grid{size};
        for_each_point(grid.bounds(), [&](Point p) {
            const auto cell = cell_for(text_of(rows[p.y])[p.x]);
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
        const Json& list = field(json_, "first");
        if (!list.is_array() || list.empty()) {
            fail("first", "expected a list of cells");
        }
        Rect room;
        for (const Json& pair : list) {
            if (!pair.is_array() || pair.size() != 2) {
                fail("first", "expected each cell as [x, y]");
            }
            const Point p{number(pair[0], "first"), number(pair[1], "first")};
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

    void check_reach(const Dungeon& dungeon) const {
        Grid<Cell> unreached = dungeon.cells;
        flood(dungeon.first_room.centre(),
              [&](Point p) { return std::exchange(unreached[p], Cell::wall) != Cell::wall; });
        for_each_point(unreached.bounds(), [&](Point p) {
            if (unreached[p] != Cell::wall) {
                fail(place_of(p), "it cannot be reached from the first room");
            }
        });
    }

    static const std::string& text_of(const Json& row) { return row.get_ref<const std::string&>(); }
    static std::string place_of(Point p) { return fmt::format("cell {},{}", p.x, p.y); }

    std::string file_;
    Json json_;
};

} // namespace

// Laid out by hand, with a row to a line, so that the file looks like the map.
Bytes to_json(const Dungeon& dungeon) {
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

    const std::string heading =
        fmt::format(R"({{
  "format": "{}",
  "version": {},
  "width": {},
  "height": {},
  "level": {},
  "seed": {},
  "max_grid_size": {},
  "properties": {{
    {}
  }},
  "first": [{}],
  "rows": [)",
                    format_name, format_version, settings.size.width, settings.size.height,
                    settings.level, settings.seed, settings.max_grid_size,
                    fmt::join(properties, ",\n    "), fmt::join(first, ", "));
    Bytes json = to_bytes(heading + "\n    \"");
    append_rows(json, dungeon, "\",\n    \"", "\"\n  ]\n}\n");
    return json;
}

bool looks_like_dungeon(ByteView bytes) {
    return JsonInput::claims(bytes, format_name);
}

Dungeon read_dungeon(std::string_view json, const std::string& file) {
    return DungeonReader{bytes_of(json), file}.read();
}

} // namespace coverdisc::mapmaker
