#include "formats/base/unicode.hpp"

#include "formats/base/text.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <utility>

namespace coverdisc::text {
namespace {

/// utf8proc sorts a letter's accents in quadratic time. Unicode's Stream-Safe Text Format (UAX #15)
/// allows a letter 30, which is far more than any language needs.
bool has_too_many_accents(std::string_view utf8) {
    constexpr int most_accents = 30;
    int accents = 0;
    while (!utf8.empty() && accents <= most_accents) {
        const auto category = utf8proc_category(static_cast<std::int32_t>(take_character(utf8)));
        const bool is_accent = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
        accents = is_accent ? accents + 1 : 0;
    }
    return accents > most_accents;
}

std::string normalised(std::string utf8, int options) {
    if (is_ascii(utf8) || has_too_many_accents(utf8)) {
        return utf8;
    }
    std::uint8_t* result = nullptr;
    const auto size =
        utf8proc_map(bytes_of(utf8).data(), std::ssize(utf8), &result,
                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<std::uint8_t, void (*)(void*)> owner{result, std::free};
    if (size < 0) {
        return utf8;
    }
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

} // namespace

std::string composed(std::string utf8) {
    return normalised(std::move(utf8), 0);
}

std::string folded(std::string_view utf8) {
    return normalised(lower_case(utf8), UTF8PROC_CASEFOLD);
}

std::optional<std::uint8_t> stand_in(char32_t character) {
    // Unicode does not count a stroke as an accent, nor these signs as kinds of ASCII's.
    constexpr std::u32string_view others = U"ŁłĐđÐðĦħı×€″′";
    constexpr std::string_view look_alikes = "LlDdDdHhixE\"'";
    static_assert(others.size() == look_alikes.size());
    if (const auto index = others.find(character); index != std::u32string_view::npos) {
        return look_alikes[index];
    }
    const std::string plain =
        normalised(encode({&character, 1}), UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
    if (plain.size() != 1 || is_control(static_cast<std::uint8_t>(plain[0]))) {
        return std::nullopt;
    }
    return plain[0];
}

std::string from_codes(ByteView codes, std::u32string_view table) {
    std::string utf8;
    utf8.reserve(codes.size());
    for (std::string_view rest = view_of(codes); !rest.empty();) {
        const std::size_t run = ascii_length(rest);
        if (run > 0) {
            utf8 += rest.substr(0, run);
            rest.remove_prefix(run);
            continue;
        }
        const char32_t code = static_cast<std::uint8_t>(rest.front());
        const char32_t character = code - 0x80 < table.size() ? table[code - 0x80] : code;
        utf8 += encode({&character, 1});
        rest.remove_prefix(1);
    }
    return utf8;
}

Bytes to_codes(std::string_view utf8, std::optional<std::uint8_t> (*code_for)(char32_t)) {
    Bytes codes;
    for (const char32_t character : decode(composed(std::string{utf8}))) {
        codes.push_back(code_for(character).value_or('?'));
    }
    return codes;
}

} // namespace coverdisc::text
