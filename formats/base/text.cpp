#include "formats/base/text.hpp"

#include "formats/base/ascii.hpp"
#include "formats/base/unicode.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::text {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace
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

std::size_t valid_length(std::string_view bytes) {
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t before = rest.size();
        if ((rest[0] & 0x80) == 0) {
            rest.remove_prefix(ascii_length(rest));
        } else if (take_character(rest) == replacement_character && before - rest.size() == 1) {
            return bytes.size() - before;
        }
    }
    return bytes.size();
}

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

bool acts_on_terminal(char32_t character) {
    return is_control(character) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view utf8) {
    std::u32string characters = decode(utf8);
    std::ranges::replace_if(characters, acts_on_terminal, replacement_character);
    return encode(characters);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    const auto [in_a, in_b] = std::ranges::mismatch(a, b, {}, to_lower, to_lower);
    const auto is_ascii_at = [](std::string_view text, std::string_view::iterator at) {
        return at == text.end() || (*at & 0x80) == 0;
    };
    if (is_ascii_at(a, in_a) && is_ascii_at(b, in_b)) {
        return in_a == a.end() && in_b == b.end();
    }
    return folded(a) == folded(b);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    return trim_end(text);
}

std::string_view trim_end(std::string_view text) {
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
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

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> found;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;
         start = text.find_first_not_of(separators, start + found.back().size())) {
        found.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    }
    return found;
}

std::string expand_tabs(std::string_view line) {
    constexpr std::size_t tab_width = 8;
    std::u32string expanded;
    for (const char32_t c : decode(line)) {
        expanded.append(c == U'\t' ? tab_width - expanded.size() % tab_width : 1,
                        c == U'\t' ? U' ' : c);
    }
    return encode(expanded);
}

std::vector<std::string_view> lines(std::string_view text) {
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) {
        text.remove_prefix(mark.size());
    }
    std::vector<std::string_view> found;
    // Each of the two is searched for by itself, which is far quicker than for either.
    std::size_t cr = text.find('\r');
    std::size_t lf = text.find('\n');
    for (std::size_t start = 0; start < text.size();) {
        cr = cr < start ? text.find('\r', start) : cr;
        lf = lf < start ? text.find('\n', start) : lf;
        const std::size_t end = std::min({cr, lf, text.size()});
        found.push_back(text.substr(start, end - start));
        start = end + (end == cr && lf == cr + 1 ? 2 : 1);
    }
    return found;
}

std::size_t line_number(std::string_view text, std::size_t offset) {
    std::size_t number = 1;
    char previous = 0;
    for (const char c : text.substr(0, offset)) {
        number += c == '\r' || (c == '\n' && previous != '\r') ? 1 : 0;
        previous = c;
    }
    return number;
}

std::string counted(long long count, std::string_view noun, std::string_view plural) {
    const std::string number = std::to_string(count) + ' ';
    if (count == 1) {
        return number + std::string{noun};
    }
    return number + (plural.empty() ? std::string{noun} + 's' : std::string{plural});
}

} // namespace coverdisc::text
