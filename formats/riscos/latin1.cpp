#include "formats/riscos/latin1.hpp"

#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"

#include <algorithm>
#include <string_view>

namespace coverdisc::riscos {
namespace {

constexpr char32_t first_acorn_code = 0x80;
constexpr std::u32string_view acorn_characters = U"€Ŵŵ\x83\x84Ŷŷ\x87⇦⇨⇩⇧…™‰•"
                                                 U"‘’‹›“”„–—−Œœ†‡ﬁﬂ";
static_assert(acorn_characters.size() == 32);

bool is_acorn_code(char32_t code) {
    return code >= first_acorn_code && code < first_acorn_code + acorn_characters.size();
}

} // namespace

std::string from_latin1(ByteView bytes) {
    static const std::u32string shown = [] {
        std::u32string table{acorn_characters};
        std::ranges::replace_if(table, text::is_control, text::replacement_character);
        return table;
    }();
    return text::from_codes(bytes, shown);
}

std::string from_latin1_exactly(ByteView bytes) {
    return text::from_codes(bytes, acorn_characters);
}

std::optional<std::uint8_t> to_latin1(char32_t character) {
    if (character <= 0xFF && !is_acorn_code(character)) {
        return static_cast<std::uint8_t>(character);
    }
    const auto index = acorn_characters.find(character);
    if (index == std::u32string_view::npos) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(first_acorn_code + index);
}

std::optional<std::uint8_t> nearest_latin1(char32_t character) {
    const auto code = to_latin1(character);
    return code ? code : text::stand_in(character);
}

Bytes to_latin1(std::string_view utf8) {
    return text::to_codes(utf8, nearest_latin1);
}

} // namespace coverdisc::riscos
