#include "risk/map/map.hpp"

#include "formats/base/text.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/riscos/sprite_repaint.hpp"
#include "formats/volumes/namesakes.hpp"
#include "risk/map/conventions.hpp"
#include "risk/map/make_board.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk {
namespace {

NamedBytes require(const Volume& folder, std::string_view name, std::uint64_t limit) {
    const auto entry = find_namesake(folder, name);
    if (!entry) {
        throw InputError(std::string{name}, "",
                         fmt::format("there is no such file in {}; a map needs both {} and {}",
                                     folder.name(), map_data_file, sprites_file));
    }
    return {entry->stored_name, folder.data(*entry).read(limit)};
}

std::size_t find_map_sprite(const riscos::SpriteFile& sprites, const std::string& file) {
    const auto& names = sprites.names();
    const auto named = std::ranges::find_if(names, is_map_sprite_name);
    const bool is_misnamed = named == names.end();
    if (is_misnamed && names.size() != 1) {
        throw InputError(
            file, "sprite names",
            fmt::format("none of its {} sprites is called '{}'", names.size(), map_sprite_name));
    }
    return is_misnamed ? 0 : named - names.begin();
}

riscos::Sprite read_map_sprite(const NamedBytes& sprite_file) {
    const std::string& file = sprite_file.name;
    const riscos::SpriteFile sprites{sprite_file.bytes, file};
    riscos::Sprite sprite = sprites.read(find_map_sprite(sprites, file));
    if (sprite.bits_per_pixel != 8) {
        throw InputError(file, fmt::format("sprite '{}'", sprite.name),
                         fmt::format("it is in mode {}, with {} to a pixel; a map must be in "
                                     "mode 13, with 8",
                                     sprite.mode, text::counted(sprite.bits_per_pixel, "bit")));
    }
    return sprite;
}

Findings check_sprite(const MapContents& contents) {
    Findings findings;
    const auto warn = [&](std::string message) {
        findings.push_back({Finding::Level::warning, contents.sprite_file,
                            fmt::format("sprite '{}'", contents.sprite_name), std::move(message)});
    };
    if (!is_map_sprite_name(contents.sprite_name)) {
        warn(fmt::format("the original !Risk needs it to be called '{}'", map_sprite_name));
    }
    if (contents.sprite_mode != map_sprite_mode) {
        warn(fmt::format("it is in mode {}, and is shown as if in mode 13", contents.sprite_mode));
    }
    return findings;
}

} // namespace

bool is_map_sprite_name(const std::string& name) {
    return text::equal_ignoring_case(name, map_sprite_name);
}

bool looks_like_map(const Volume& folder) {
    return find_namesake(folder, map_data_file) || find_namesake(folder, sprites_file);
}

Map load_map(const Volume& folder, std::optional<Placement> placement) {
    Map map = understand_map(folder.name(), read_map_files(folder), placement);
    for (const std::string_view name : {map_data_file, sprites_file}) {
        find_namesake(folder, name, &map.findings);
    }
    return map;
}

MapFiles read_map_files(const Volume& folder) {
    return {require(folder, map_data_file, limits::small_file_size),
            require(folder, sprites_file, limits::file_size)};
}

Map understand_map(std::string folder_name, const MapFiles& files,
                   std::optional<Placement> placement) {
    const riscos::MapData data = riscos::read_map_data(files.data.bytes, files.data.name);
    const riscos::Sprite sprite = read_map_sprite(files.sprites);
    const acorn::Pixels picture = to_screen_bytes(sprite);
    return understand_map(
        std::move(folder_name),
        {data, files.data.name, picture, files.sprites.name, sprite.name, sprite.mode}, placement);
}

Map understand_map(std::string folder_name, const MapContents& contents,
                   std::optional<Placement> placement) {
    Map map{.name = std::move(folder_name),
            .data = contents.data,
            .picture = contents.picture,
            .sprite_name = contents.sprite_name,
            .sprite_mode = contents.sprite_mode,
            .findings = check_sprite(contents)};
    // A CD-ROM has _ for !.
    if (map.name.size() > 1 && map.name.find_first_of("!_") == 0) {
        map.name.erase(0, 1);
    }
    FaultLog faults{map.data, contents.data_file, map.findings};
    map.board = make_board(map.data, faults);
    const Areas areas{map.picture};
    const Fit fit = find_fit(map.data, areas, placement);
    map.placement = fit.placement;
    map.survey = survey(map.data, areas, fit, faults);
    return map;
}

Findings check_map(const MapContents& contents, Placement placement) {
    Findings findings = check_sprite(contents);
    FaultLog faults{contents.data, contents.data_file, findings};
    make_board(contents.data, faults);
    const Areas areas{contents.picture};
    check_floods(contents.data, areas, find_fit(contents.data, areas, placement), faults);
    return findings;
}

Bytes repaint_map_sprite(const NamedBytes& sprites, const acorn::Pixels& picture) {
    const riscos::SpriteFile file{sprites.bytes, sprites.name};
    return riscos::repaint_sprite(sprites.bytes, find_map_sprite(file, sprites.name), picture);
}

} // namespace coverdisc::risk
