#include "formats/mac/mac_roman.hpp"

#include "formats/base/unicode.hpp"

namespace coverdisc::mac {
namespace {

constexpr char32_t first_high_code = 0x80;
constexpr std::u32string_view high_characters = U"ÄÅÇÉÑÖÜáàâäãåçéè"
                                                U"êëíìîïñóòôöõúùûü"
                                                U"†°¢£§•¶ß®©™´¨≠ÆØ"
                                                U"∞±≤≥¥µ∂∑∏π∫ªº\u03A9æø"
                                                U"¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ"
                                                U"–—“”‘’÷◊ÿŸ⁄¤‹›ﬁﬂ"
                                                U"‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ"
                                                U"\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
static_assert(high_characters.size() == 128);

} // namespace

std::string from_mac_roman(ByteView bytes) {
    return text::from_codes(bytes, high_characters);
}

std::optional<std::uint8_t> to_mac_roman(char32_t character) {
    if (character < first_high_code) {
        return static_cast<std::uint8_t>(character);
    }
    const auto index = high_characters.find(character);
    if (index == std::u32string_view::npos) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(first_high_code + index);
}

std::optional<std::uint8_t> nearest_mac_roman(char32_t character) {
    const auto code = to_mac_roman(character);
    return code ? code : text::stand_in(character);
}

Bytes to_mac_roman(std::string_view utf8) {
    return text::to_codes(utf8, nearest_mac_roman);
}

} // namespace coverdisc::mac
