// Small tools for UTF-8, which is what every std::string in coverdisc holds.
#pragma once

#include "formats/base/bytes.hpp"

#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::text {

inline constexpr char32_t replacement_character = 0xFFFD;
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

inline std::string_view view_of(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// How many bytes come before the first that is not ASCII.
std::size_t ascii_length(std::string_view bytes);
inline bool is_ascii(std::string_view bytes) {
    return ascii_length(bytes) == bytes.size();
}
/// How many bytes come before the first that is not part of valid UTF-8.
std::size_t valid_length(std::string_view bytes);
inline bool is_utf8(std::string_view bytes) {
    return valid_length(bytes) == bytes.size();
}
/// Takes one character from the front of `utf8`, which must not be empty.
char32_t take_character(std::string_view& utf8);
/// Each byte that is not part of valid UTF-8 becomes the replacement character.
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view characters);
/// Valid UTF-8, with the replacement character for each byte that was not.
std::string repaired(std::string_view bytes);
/// In characters.
int length(std::string_view utf8);

bool is_control(char32_t character);
/// A control character, a line or paragraph separator, or a change in the direction of writing.
bool acts_on_terminal(char32_t character);
/// Valid UTF-8 that is safe to send to a terminal: each such character is replaced.
std::string printable(std::string_view utf8);

/// ASCII letters only.
std::string lower_case(std::string_view text);
/// Accented letters too, however their accents are joined.
bool equal_ignoring_case(std::string_view a, std::string_view b);

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between runs of `separators`.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t");
/// To every eighth column.
std::string expand_tabs(std::string_view line);
/// Lines may end in LF, CR or both. A byte order mark is dropped.
std::vector<std::string_view> lines(std::string_view text);
/// With LF in place of each CR, or CR and LF.
std::string with_lf(std::string_view text);

/// The number, from 1, of the line that holds the byte at `offset`.
std::size_t line_number(std::string_view text, std::size_t offset);
/// The same as a place in a message: "line 3".
std::string line_at(std::string_view text, std::size_t offset);

/// Nothing unless the whole of `text` is a number that fits.
template <std::integral Number>
std::optional<Number> to_number(std::string_view text, int base = 10) {
    Number value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

/// "1 unit", "2 units"; `plural` is for nouns that do not simply add an s.
std::string counted(long long count, std::string_view noun, std::string_view plural = {});

} // namespace coverdisc::text
