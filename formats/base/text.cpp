#include "formats/base/text.hpp"

#include "formats/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace coverdisc::text {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// The size in bytes of the first character, or less than 1 if that is not valid UTF-8.
std::ptrdiff_t read_character(std::string_view utf8, std::int32_t& character) {
    return utf8proc_iterate(bytes_of(utf8).data(), std::ssize(utf8), &character);
}

} // namespace

std::size_t ascii_length(std::string_view bytes) {
    // Most text is long runs of ASCII, so it is tested eight bytes at a time.
    std::size_t length = 0;
    for (std::uint64_t eight = 0; length + sizeof eight <= bytes.size(); length += sizeof eight) {
        std::memcpy(&eight, bytes.data() + length, sizeof eight);
        if ((eight & 0x8080'8080'8080'8080) != 0) {
            break;
        }
    }
    while (length < bytes.size() && (bytes[length] & 0x80) == 0) {
        ++length;
    }
    return length;
}

std::size_t valid_length(std::string_view bytes) {
    std::size_t length = ascii_length(bytes);
    for (std::int32_t character = 0; length < bytes.size();) {
        const std::ptrdiff_t size = read_character(bytes.substr(length), character);
        if (size < 1) {
            break;
        }
        length += size;
        length += ascii_length(bytes.substr(length));
    }
    return length;
}

char32_t take_character(std::string_view& utf8) {
    std::int32_t character = 0;
    const std::ptrdiff_t size = read_character(utf8, character);
    utf8.remove_prefix(std::max<std::ptrdiff_t>(size, 1));
    return size < 1 ? replacement_character : static_cast<char32_t>(character);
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
    for (const char32_t character : characters) {
        std::array<std::uint8_t, 4> bytes{};
        const auto size = utf8proc_encode_char(static_cast<std::int32_t>(character), bytes.data());
        utf8 += view_of(ByteView{bytes}.first(size));
    }
    return utf8;
}

std::string repaired(std::string_view bytes) {
    return encode(decode(bytes));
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
        if (c == U'\t') {
            expanded.append(tab_width - expanded.size() % tab_width, U' ');
        } else {
            expanded += c;
        }
    }
    return encode(expanded);
}

std::vector<std::string_view> lines(std::string_view text) {
    if (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    std::vector<std::string_view> found;
    // Each of the two is searched for by itself, which is far quicker than for either.
    std::size_t cr = text.find('\r');
    std::size_t lf = text.find('\n');
    for (std::size_t start = 0; start < text.size();) {
        if (cr < start) {
            cr = text.find('\r', start);
        }
        if (lf < start) {
            lf = text.find('\n', start);
        }
        const std::size_t end = std::min({cr, lf, text.size()});
        found.push_back(text.substr(start, end - start));
        start = end + (end == cr && lf == cr + 1 ? 2 : 1);
    }
    return found;
}

std::string with_lf(std::string_view text) {
    std::string changed;
    changed.reserve(text.size());
    for (auto cr = text.find('\r'); cr != std::string_view::npos; cr = text.find('\r')) {
        changed.append(text.substr(0, cr)) += '\n';
        text.remove_prefix(cr + (text.substr(cr).starts_with("\r\n") ? 2 : 1));
    }
    changed += text;
    return changed;
}

std::size_t line_number(std::string_view text, std::size_t offset) {
    std::size_t number = 1;
    char previous = 0;
    for (const char c : text.substr(0, offset)) {
        if (c == '\r' || (c == '\n' && previous != '\r')) {
            ++number;
        }
        previous = c;
    }
    return number;
}

std::string line_at(std::string_view text, std::size_t offset) {
    return "line " + std::to_string(line_number(text, offset));
}

std::string counted(long long count, std::string_view noun, std::string_view plural) {
    const std::string number = std::to_string(count) + ' ';
    if (count == 1) {
        return number + std::string{noun};
    }
    return number + (plural.empty() ? std::string{noun} + 's' : std::string{plural});
}

} // namespace coverdisc::text
