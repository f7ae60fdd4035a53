#include "mapmaker/export.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/png.hpp"
#include "formats/modern/tiled.hpp"
#include "formats/modern/universal_vtt.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/outlines.hpp"
#include "mapmaker/pictures/enlarged_map.hpp"
#include "mapmaker/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

/// The longest side of a picture, in pixels: when left to us, and when asked for.
constexpr int handy_side = 6400;
constexpr int longest_side = 8192;

int longer_side(const Dungeon& dungeon) {
    return std::max(dungeon.cells.width(), dungeon.cells.height());
}

struct Job {
    const Dungeon& dungeon;
    const std::string& name;
    const ExportOptions& options;

    int side() const { return longer_side(dungeon); }

    /// A list in braces would copy the bytes.
    Files alone(Bytes bytes) const {
        Files files;
        files.push_back({name, std::move(bytes)});
        return files;
    }

    void require_side(int most, std::string_view what) const {
        if (side() > most) {
            throw InputError(
                name, "",
                fmt::format("{} can be at most {} cells a side, and this dungeon is {}", what, most,
                            side()));
        }
    }

    Zoom handy_zoom() const {
        const auto fits = [this](Zoom zoom) {
            return side() * zoom.pixels / zoom.cells <= handy_side;
        };
        return *std::find_if(zoom_steps.rbegin(), zoom_steps.rend(), fits);
    }

    Image picture(Zoom zoom) const {
        View view = View::of_whole(dungeon, zoom);
        view.marks_first_room = options.marks_first_room;
        return to_image(ink_map(dungeon, view), options.style);
    }
};

Files as_text(const Job& job) {
    return job.alone(to_text(job.dungeon));
}

Files as_json(const Job& job) {
    return job.alone(to_json(job.dungeon));
}

Files as_png(const Job& job) {
    const std::optional<int> size = job.options.cell_size;
    if (size) {
        job.require_side(longest_side / *size, "a picture with cells of this size");
    }
    return job.alone(write_png(job.picture(size ? Zoom{*size} : job.handy_zoom())));
}

template <std::string (&Write)(const TiledMap&)>
Files as_tiled(const Job& job) {
    job.require_side(4096, "a Tiled map");
    const std::string image_path = job.name.substr(0, job.name.rfind('.')) + "-tiles.png";
    TiledMap map{.tiles = Grid<std::uint8_t>{job.dungeon.cells.size()},
                 .tile_size = largest_cell,
                 .tile_image = image_path.substr(image_path.rfind('/') + 1)};
    for (const Cell cell : all_cells) {
        map.tile_types.emplace_back(name_of(cell));
    }
    for_each_point(map.tiles.bounds(), [&](Point p) {
        const Cell cell = job.dungeon.cells[p];
        map.tiles[p] = static_cast<std::uint8_t>(cell);
        if (is_doorway(cell) || is_stairs(cell)) {
            map.objects.push_back({std::string{name_of(cell)}, p});
        }
    });
    return {{job.name, to_bytes(Write(map))},
            {image_path, write_png(to_image(ink_tile_set(), job.options.style))}};
}

/// The largest squares that keep the picture within a texture. Multiples of 16 enlarge evenly.
int tabletop_cell_size(const Dungeon& dungeon) {
    for (const int pixels : {64, foundry::smallest_cell, 32}) {
        if (longer_side(dungeon) * pixels <= foundry::longest_picture_side) {
            return pixels;
        }
    }
    return foundry::smallest_cell_from_version_12;
}

Files as_universal_vtt(const Job& job) {
    job.require_side(foundry::longest_picture_side / foundry::smallest_cell_from_version_12,
                     "a tabletop map");
    const int cell_size = tabletop_cell_size(job.dungeon);
    Tabletop tabletop{.size = job.dungeon.cells.size(),
                      .pixels_per_cell = cell_size,
                      .png = write_indexed_png(enlarged_map(
                          job.dungeon, cell_size, job.options.style, job.options.marks_first_room)),
                      .walls = trace_outlines(job.dungeon)};
    for (const Point door : job.dungeon.find_all(Cell::door)) {
        tabletop.doors.push_back({door, job.dungeon.leads_north(door)});
    }
    return job.alone(to_bytes(write_universal_vtt(tabletop)));
}

struct Format {
    std::string_view ending;
    Files (*write)(const Job&);
};

constexpr std::array<Format, 7> formats{{
    {".txt", as_text},
    {".json", as_json},
    {".png", as_png},
    {".tmx", as_tiled<write_tmx>},
    {".tmj", as_tiled<write_tmj>},
    {".dd2vtt", as_universal_vtt},
    {".uvtt", as_universal_vtt},
}};

const Format* format_of(std::string_view file_name) {
    for (const Format& format : formats) {
        if (text::lower_case(file_name).ends_with(format.ending)) {
            return &format;
        }
    }
    return nullptr;
}

} // namespace

std::vector<std::string_view> export_endings() {
    std::vector<std::string_view> endings(formats.size());
    std::ranges::transform(formats, endings.begin(), &Format::ending);
    return endings;
}

bool can_export_as(std::string_view file_name) {
    return format_of(file_name) != nullptr;
}

Files export_dungeon(const Dungeon& dungeon, const std::string& file_name,
                     const ExportOptions& options) {
    const Format* const format = format_of(file_name);
    if (format == nullptr) {
        throw InputError(
            file_name, "",
            fmt::format("its name must end in one of {}", fmt::join(export_endings(), " ")));
    }
    return format->write({dungeon, file_name, options});
}

std::optional<std::string> note_on_export(const Dungeon& dungeon, const std::string& file_name) {
    const Format* const format = format_of(file_name);
    if (format == nullptr || format->write != as_universal_vtt ||
        tabletop_cell_size(dungeon) >= foundry::smallest_cell) {
        return std::nullopt;
    }
    return fmt::format("{} has {} pixels to a cell, which needs Foundry 12 or later; earlier "
                       "versions can take a dungeon of up to {} cells a side",
                       file_name, tabletop_cell_size(dungeon),
                       foundry::longest_picture_side / foundry::smallest_cell);
}

} // namespace coverdisc::mapmaker
