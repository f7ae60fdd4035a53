#include "formats/text.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::text {
namespace {

constexpr std::string_view blanks = " \t";

/// Takes one character from the front of `utf8`, which is not empty.
char32_t take_character(std::string_view& utf8) {
    const auto lead = static_cast<unsigned char>(utf8.front());
    utf8.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t tail = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || tail > utf8.size()) {
        return replacement_character;
    }
    char32_t character = lead & (0x3FU >> tail);
    for (const char byte : utf8.substr(0, tail)) {
        if ((byte & 0xC0) != 0x80) {
            return replacement_character;
        }
        character = character << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    constexpr std::array<char32_t, 4> least_for_tail{0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least_for_tail[tail] || character > 0x10FFFF || is_surrogate) {
        return replacement_character;
    }
    utf8.remove_prefix(tail);
    return character;
}

char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::u32string decode(std::string_view utf8) {
    std::u32string characters;
    while (!utf8.empty()) {
        characters += take_character(utf8);
    }
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string utf8;
    for (const char32_t c : characters) {
        const int tail = c >= 0x10000 ? 3 : c >= 0x800 ? 2 : c >= 0x80 ? 1 : 0;
        const char32_t lead_marker = tail == 0 ? 0 : (0xFF80U >> tail) & 0xFF;
        utf8 += static_cast<char>(lead_marker | c >> (6 * tail));
        for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
            utf8 += static_cast<char>(0x80 | ((c >> shift) & 0x3F));
        }
    }
    return utf8;
}

int length(std::string_view utf8) {
    int count = 0;
    for (; !utf8.empty(); ++count) {
        take_character(utf8);
    }
    return count;
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

std::string printable(std::string_view utf8) {
    std::u32string characters = decode(utf8);
    std::ranges::replace_if(characters, is_control, replacement_character);
    return encode(characters);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (text = trim(text); !text.empty(); text = trim(text.substr(found.back().size()))) {
        found.push_back(text.substr(0, text.find_first_of(blanks)));
    }
    return found;
}

std::vector<std::string_view> lines(std::string_view text) {
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) {
        text.remove_prefix(mark.size());
    }
    std::vector<std::string_view> found;
    while (!text.empty()) {
        found.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(found.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return found;
}

std::string counted(long long count, std::string_view noun, std::string_view plural) {
    const std::string number = std::to_string(count) + ' ';
    if (count == 1) {
        return number + std::string{noun};
    }
    return number + (plural.empty() ? std::string{noun} + 's' : std::string{plural});
}

} // namespace coverdisc::text
