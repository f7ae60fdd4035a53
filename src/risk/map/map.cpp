#include "risk/map/map.hpp"

#include "formats/riscos/sprite_colours.hpp"
#include "formats/text.hpp"
#include "risk/map/conventions.hpp"
#include "risk/map/make_board.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk {
namespace {

Entry require(const Volume& folder, std::string_view name) {
    const auto entry = folder.find(name);
    if (!entry || entry->is_folder) {
        throw InputError(std::string{name}, "",
                         fmt::format("there is no such file in {}; a map needs both {} and {}",
                                     folder.name(), map_data_file, sprites_file));
    }
    return *entry;
}

riscos::Sprite read_map_sprite(const Volume& folder, Findings& findings) {
    const Entry entry = require(folder, sprites_file);
    const std::string& file = entry.stored_name;
    const Bytes bytes = folder.read(entry);
    const riscos::SpriteFile sprites{bytes, file};

    const auto& names = sprites.names();
    const auto named = std::ranges::find_if(names, [](const std::string& name) {
        return text::equal_ignoring_case(name, map_sprite_name);
    });
    const bool is_misnamed = named == names.end();
    if (is_misnamed && names.size() != 1) {
        throw InputError(
            file, "sprite names",
            fmt::format("none of its {} sprites is called '{}'", names.size(), map_sprite_name));
    }

    riscos::Sprite sprite = sprites.read(is_misnamed ? 0 : named - names.begin());
    const std::string where = fmt::format("sprite '{}'", sprite.name);
    if (sprite.bits_per_pixel != 8) {
        throw InputError(file, where,
                         fmt::format("it is in mode {}, with {} to a pixel; a map must be in "
                                     "mode 13, with 8",
                                     sprite.mode, text::counted(sprite.bits_per_pixel, "bit")));
    }
    if (is_misnamed) {
        findings.push_back(
            {Finding::Level::warning, file, where,
             fmt::format("the original !Risk needs it to be called '{}'", map_sprite_name)});
    }
    if (sprite.mode != 13) {
        findings.push_back(
            {Finding::Level::warning, file, where,
             fmt::format("it is in mode {}, and is shown as if in mode 13", sprite.mode)});
    }
    return sprite;
}

} // namespace

bool looks_like_map(const Volume& folder) {
    return folder.find(map_data_file) || folder.find(sprites_file);
}

Map load_map(const Volume& folder, std::optional<Placement> placement) {
    Map map;
    map.name = folder.name();
    if (map.name.size() > 1 && map.name.starts_with('!')) {
        map.name.erase(0, 1);
    }

    const Entry data_entry = require(folder, map_data_file);
    map.data = riscos::read_map_data(folder.read(data_entry), data_entry.stored_name);
    const riscos::Sprite sprite = read_map_sprite(folder, map.findings);
    map.picture = to_screen_bytes(sprite);
    map.sprite_mode = sprite.mode;

    Slips slips{map.data, data_entry.stored_name, map.findings};
    map.board = make_board(map.data, slips);
    const Areas areas{map.picture};
    const Fit fit = find_fit(map.data, areas, placement);
    map.placement = fit.placement;
    map.survey = survey(map.data, areas, fit, slips);
    return map;
}

} // namespace coverdisc::risk
