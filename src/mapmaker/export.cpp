#include "mapmaker/export.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/png.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/pages/page.hpp"
#include "mapmaker/pages/svg_map.hpp"
#include "mapmaker/pictures/enlarged_map.hpp"
#include "mapmaker/presets.hpp"
#include "mapmaker/stocking/stocker.hpp"
#include "mapmaker/stocking/upkeep.hpp"
#include "mapmaker/tabletop_export.hpp"
#include "mapmaker/text.hpp"
#include "mapmaker/tiled_export.hpp"
#include "mapmaker/write_properties.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

/// The longest side of a picture, in pixels: when left to us, and when asked for.
constexpr int handy_side = 6400;
constexpr int longest_side = 8192;
/// In cells. On a page, they are then half a millimetre across.
constexpr int longest_page_side = 400;

int longer_side(const Dungeon& dungeon) {
    return std::max(dungeon.cells.width(), dungeon.cells.height());
}

struct Job {
    /// As its readers may see it,
    const Dungeon& dungeon;
    /// and as it is.
    const Dungeon& whole;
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

    std::string title() const {
        if (!options.title.empty() || (whole.stock && !whole.stock->title.empty())) {
            return options.title.empty() ? whole.stock->title : options.title;
        }
        const std::string file = name.substr(name.rfind('/') + 1);
        return file.substr(0, file.rfind('.'));
    }
};

Files as_text(const Job& job) {
    return job.alone(to_text(job.dungeon));
}

Files as_json(const Job& job) {
    return job.alone(to_json(job.dungeon, !job.options.is_for_players));
}

Files as_png(const Job& job) {
    const ExportOptions& options = job.options;
    const std::optional<int> size = options.cell_size;
    // That way needs a quarter of the memory.
    const bool is_enlarged =
        size > largest_cell || (size == largest_cell && job.side() * largest_cell > longest_side);
    if (size) {
        job.require_side((is_enlarged ? foundry::longest_picture_side : longest_side) / *size,
                         "a picture with cells of this size");
    }
    const auto rooms = job.dungeon.stock && !options.is_for_players ? find_rooms(job.dungeon)
                                                                    : std::vector<Room>{};
    View view = View::of_whole(job.dungeon, size ? Zoom{*size} : job.handy_zoom());
    view.marks_first_room = options.marks_first_room;
    view.rooms = rooms;
    return job.alone(is_enlarged
                         ? write_indexed_png(enlarged_map(job.dungeon, view, *size, options.style))
                         : write_png(to_image(ink_map(job.dungeon, view), options.style)));
}

Files as_svg(const Job& job) {
    job.require_side(longest_page_side, "a drawing");
    const KeyedLevel level{job.whole, job.options.is_for_players};
    return job.alone(to_bytes(SvgMapper{job.options.style}.document(level, job.title())));
}

/// Nothing for a map that has been edited, which its settings would not give.
std::string how_dug(const Dungeon& dungeon) {
    constexpr int most_levels_dug_again = 100'000;
    const Settings& settings = dungeon.settings;
    try {
        if (settings.level > most_levels_dug_again ||
            make_dungeon(settings).cells != dungeon.cells) {
            return "";
        }
    } catch (const DigError&) {
        return "";
    }
    for (Preset preset : presets()) {
        preset.settings.seed = settings.seed;
        if (preset.settings == settings) {
            return fmt::format("Dug with coverdisc dungeon --preset {} --seed {}", preset.name,
                               settings.seed);
        }
    }
    const std::string command = as_command_line(settings, false);
    return "Dug with " + command.substr(0, command.find('\n'));
}

Files as_page(const Job& job) {
    const ExportOptions& options = job.options;
    job.require_side(longest_page_side, "a page");
    if (options.levels > 1 && job.whole.find_all(Cell::stairs_down).empty()) {
        throw InputError(job.name, "", "more than one level needs stairs down");
    }
    std::vector<KeyedLevel> levels;
    levels.reserve(options.levels);
    for (int depth = 0; depth < options.levels; ++depth) {
        levels.emplace_back(make_level(job.whole, depth, *options.tables), options.is_for_players);
    }
    return job.alone(to_bytes(write_page(levels, options.style, job.title(),
                                         options.is_for_players ? "" : how_dug(job.whole))));
}

template <std::string (&Write)(const TiledMap&)>
Files as_tiled(const Job& job) {
    job.require_side(4096, "a Tiled map");
    const std::string image_path = job.name.substr(0, job.name.rfind('.')) + "-tiles.png";
    const TiledMap map = to_tiled(job.dungeon, image_path.substr(image_path.rfind('/') + 1),
                                  !job.options.is_for_players);
    return {{job.name, to_bytes(Write(map))},
            {image_path, write_png(to_image(ink_tile_set(), job.options.style))}};
}

Files as_universal_vtt(const Job& job) {
    const int size = job.options.cell_size.value_or(tabletop_cell_size(job.dungeon));
    job.require_side(
        foundry::longest_picture_side / std::max(size, foundry::smallest_cell_from_version_12),
        job.options.cell_size ? "a tabletop map with cells of this size" : "a tabletop map");
    return job.alone(to_bytes(write_universal_vtt(
        to_tabletop(job.dungeon, size, job.options.style, job.options.marks_first_room))));
}

struct Format {
    std::string_view ending;
    Files (*write)(const Job&);
};

constexpr std::array<Format, 9> formats{{
    {".txt", as_text},
    {".json", as_json},
    {".png", as_png},
    {".svg", as_svg},
    {".html", as_page},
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
    if (options.is_for_players) {
        return format->write({for_players(dungeon), dungeon, file_name, options});
    }
    return format->write({dungeon, dungeon, file_name, options});
}

std::optional<std::string> note_on_export(const Dungeon& dungeon, const std::string& file_name,
                                          const ExportOptions& options) {
    const Format* const format = format_of(file_name);
    const int size = options.cell_size.value_or(tabletop_cell_size(dungeon));
    if (format == nullptr || format->write != as_universal_vtt || size >= foundry::smallest_cell) {
        return std::nullopt;
    }
    if (size < foundry::smallest_cell_from_version_12) {
        return fmt::format("{} has {} pixels to a cell, and Foundry needs at least {}", file_name,
                           size, foundry::smallest_cell_from_version_12);
    }
    return fmt::format("{} has {} pixels to a cell, which needs Foundry 12 or later; earlier "
                       "versions can take a dungeon of up to {} cells a side",
                       file_name, size, foundry::longest_picture_side / foundry::smallest_cell);
}

} // namespace coverdisc::mapmaker
