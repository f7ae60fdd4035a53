#include "risk/making/map_files.hpp"

#include "formats/base/text.hpp"
#include "formats/riscos/sprite.hpp"
#include "risk/making/describe.hpp"
#include "risk/making/resample.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/core.h>

namespace coverdisc::risk::making {
namespace {

constexpr std::string_view boot_script = "| !Boot for a !Risk map\n"
                                         "IconSprites <Obey$Dir>.!Sprites\n";

// The notes for map makers name RiskMap$Dir. That !Risk sets Risk$Dir is only the custom.
constexpr std::string_view run_script =
    "| !Run for a !Risk map\n"
    "IconSprites <Obey$Dir>.!Sprites\n"
    "Set RiskMap$Dir <Obey$Dir>\n"
    "If \"<Risk$Dir>\"=\"\" Then Error Please open the directory "
    "that holds !Risk, and try again\n"
    "Run <Risk$Dir>.!Run\n";

/// The map in miniature, in a frame. A desktop icon is 68 OS units high.
acorn::Pixels icon_of(const acorn::Pixels& picture) {
    const Size size = fitted(picture.size(), {24, 15});
    const acorn::Pixels miniature = resampled(picture, size, [](auto byte) {
        if (byte == to_byte(border_colour)) {
            return 1;
        }
        return byte == to_byte(sea_colour) ? 4 : 8;
    });
    acorn::Pixels icon{{size.width + 2, size.height + 2}, to_byte(mode13::black)};
    for_each_point(miniature.bounds(), [&](Point p) { icon[p + Point{1, 1}] = miniature[p]; });
    return icon;
}

/// As RISC OS sees the folder's name, where a space would end it.
std::string icon_name(const std::string& folder) {
    std::u32string name =
        text::decode(text::lower_case(folder.substr(folder.find_last_of('/') + 1)));
    std::ranges::replace(name, U' ', U'\u00A0');
    std::ranges::replace(name, U'.', U'/');
    return text::encode(name);
}

} // namespace

std::string data_file_name() {
    return fmt::format("{},436", map_data_file);
}

std::string sprites_file_name() {
    return fmt::format("{},ff9", sprites_file);
}

MapFiles essential_files(const Draft& draft) {
    return {{data_file_name(), write_map_data(describe(draft))},
            {sprites_file_name(), riscos::write_sprite_file(map_sprite_name, draft.picture)}};
}

Files application_files(const acorn::Pixels& picture, const std::string& folder) {
    return {{"!Boot,feb", to_bytes(boot_script)},
            {"!Run,feb", to_bytes(run_script)},
            {"!Sprites,ff9", riscos::write_sprite_file(icon_name(folder), icon_of(picture))}};
}

Files map_files(const Draft& draft, const std::string& folder) {
    Files files = application_files(draft.picture, folder);
    MapFiles essentials = essential_files(draft);
    files.push_back(std::move(essentials.data));
    files.push_back(std::move(essentials.sprites));
    return files;
}

} // namespace coverdisc::risk::making
