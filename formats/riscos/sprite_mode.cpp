#include "formats/riscos/sprite_mode.hpp"

#include <string_view>

namespace coverdisc::riscos {
namespace {

using Colours = SpriteMode::Colours;

std::optional<SpriteMode> from_number(std::uint32_t mode) {
    // Modes 0 to 49, ten to a group. A dash marks a mode that has only text. A stored pixel is
    // 2^eigen OS units, of which there are 180 to an inch; modes 2, 4, 5 and 10 store each twice.
    // clang-format off
    constexpr std::string_view depths  = "124-12--24" "8248484412" "4841812481" "2481248124" "8124124848";
    constexpr std::string_view x_eigen = "122-12--12" "2112111111" "1101111111" "1111111111" "1111111222";
    constexpr std::string_view y_eigen = "222-22--22" "2222222211" "1111211111" "1112222222" "2222222211";
    // clang-format on
    if (mode >= depths.size() || depths[mode] == '-') {
        return std::nullopt;
    }
    return SpriteMode{depths[mode] - '0',
                      Colours::palette,
                      {180 >> (x_eigen[mode] - '0'), 180 >> (y_eigen[mode] - '0')}};
}

std::optional<SpriteMode> from_word(std::uint32_t word) {
    const auto density = [word](int lowest_bit) {
        const auto dots = static_cast<int>(word >> lowest_bit & 0x1FFF);
        return dots == 0 ? 90 : dots;
    };
    const Size dots{density(1), density(14)};
    switch (const std::uint32_t type = word >> 27 & 15) {
    case 1:
    case 2:
    case 3:
    case 4:
        return SpriteMode{1 << (type - 1), Colours::palette, dots};
    case 5:
        return SpriteMode{16, Colours::rgb_555, dots};
    case 6:
        return SpriteMode{32, Colours::rgb_888, dots};
    case 7:
        return SpriteMode{32, Colours::cmyk, dots};
    case 8:
        return SpriteMode{24, Colours::rgb_888, dots};
    case 10:
        return SpriteMode{16, Colours::rgb_565, dots};
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<SpriteMode> find_mode(std::uint32_t mode) {
    return is_mode_number(mode) ? from_number(mode) : from_word(mode);
}

} // namespace coverdisc::riscos
