#include "formats/base/unicode.hpp"

#include "formats/base/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace coverdisc::text {
namespace {

/// Sorting a letter's accents takes quadratic time, so a longer pile of them is cut.
constexpr std::size_t longest_cluster = 32;
/// No character decomposes into more.
constexpr std::size_t most_parts = 18;

/// The UTF-8 of every character that joins the one before it starts with this byte or a higher.
constexpr unsigned char first_joining_lead = 0xCC;

bool may_join(char byte) {
    return static_cast<unsigned char>(byte) >= first_joining_lead;
}

bool starts_cluster(char32_t character) {
    const bool is_hangul_part = character >= 0x1160 && character <= 0x11FF;
    return !is_hangul_part &&
           utf8proc_get_property(static_cast<std::int32_t>(character))->combining_class == 0;
}

std::string_view take_cluster(std::string_view& rest) {
    const std::string_view all = rest;
    take_character(rest);
    for (std::size_t count = 1; count < longest_cluster && !rest.empty() && may_join(rest[0]);
         ++count) {
        std::string_view after = rest;
        if (starts_cluster(take_character(after))) {
            break;
        }
        rest = after;
    }
    return all.substr(0, all.size() - rest.size());
}

/// Empty if `cluster` is not UTF-8.
std::u32string normalised(std::string_view cluster, int options) {
    std::array<std::int32_t, longest_cluster * most_parts> parts; // NOLINT(*-member-init)
    const auto how = static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    auto count = utf8proc_decompose(reinterpret_cast<const std::uint8_t*>(cluster.data()),
                                    std::ssize(cluster), parts.data(), std::ssize(parts), how);
    count = count > 0 ? utf8proc_normalize_utf32(parts.data(), count, how) : 0;
    return {parts.begin(), parts.begin() + count};
}

} // namespace

std::string composed(std::string utf8) {
    if (std::ranges::none_of(utf8, may_join)) {
        return utf8;
    }
    std::string joined;
    joined.reserve(utf8.size());
    for (std::string_view rest = utf8; !rest.empty();) {
        if ((rest[0] & 0x80) == 0 && (rest.size() == 1 || !may_join(rest[1]))) {
            joined += rest[0];
            rest.remove_prefix(1);
            continue;
        }
        const std::string_view cluster = take_cluster(rest);
        const std::u32string characters = normalised(cluster, 0);
        joined += characters.empty() ? std::string{cluster} : encode(characters);
    }
    return joined;
}

std::u32string folded(std::string_view utf8) {
    const std::string joined = composed(std::string{utf8});
    std::u32string characters;
    for (std::string_view rest = joined; !rest.empty();) {
        const char32_t byte = static_cast<unsigned char>(rest[0]);
        const char32_t character = take_character(rest);
        // Bytes that are not UTF-8 must still differ from each other.
        characters +=
            character == replacement_character
                ? character + byte
                : static_cast<char32_t>(utf8proc_tolower(static_cast<std::int32_t>(character)));
    }
    return characters;
}

std::optional<std::uint8_t> stand_in(char32_t character) {
    // Unicode does not count a stroke as an accent, nor these signs as kinds of ASCII's.
    constexpr std::u32string_view others = U"ŁłĐđÐðĦħı×€″′";
    constexpr std::string_view look_alikes = "LlDdDdHhixE\"'";
    static_assert(others.size() == look_alikes.size());
    if (const auto place = others.find(character); place != std::u32string_view::npos) {
        return look_alikes[place];
    }
    const std::u32string plain =
        normalised(encode({&character, 1}), UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_LUMP);
    const bool is_one = plain.size() == 1 && plain[0] < 0x80 && !is_control(plain[0]);
    return is_one ? std::optional{static_cast<std::uint8_t>(plain[0])} : std::nullopt;
}

Bytes to_codes(std::string_view utf8, std::optional<std::uint8_t> (*code_for)(char32_t)) {
    Bytes codes;
    for (const char32_t character : decode(composed(std::string{utf8}))) {
        codes.push_back(code_for(character).value_or('?'));
    }
    return codes;
}

} // namespace coverdisc::text
