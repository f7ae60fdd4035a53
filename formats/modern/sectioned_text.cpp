#include "formats/modern/sectioned_text.hpp"

#include "formats/findings.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

namespace coverdisc {
namespace {

std::string to_utf8(ByteView bytes) {
    std::string_view raw = text::view_of(bytes);
    if (text::is_utf8(raw)) {
        return std::string{raw};
    }
    std::u32string characters;
    if (const bool is_big = raw.starts_with("\xFE\xFF"); is_big || raw.starts_with("\xFF\xFE")) {
        for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
            const auto unit = static_cast<char32_t>(is_big ? bytes[at] << 8 | bytes[at + 1]
                                                           : bytes[at + 1] << 8 | bytes[at]);
            characters += unit >> 11 == 0xD800 >> 11 ? text::replacement_character : unit;
        }
    } else {
        // Windows puts its curly quotes where Latin-1 has controls.
        for (const std::uint8_t code : bytes.subspan(raw.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {
            characters += code == 0x91 || code == 0x92 ? U'\'' : char32_t{code};
        }
    }
    return text::encode(characters);
}

} // namespace

SectionedText::SectionedText(ByteView bytes, std::string file) : file_(std::move(file)) {
    const std::string whole = to_utf8(bytes);
    std::string section;
    int number = 0;
    for (const std::string_view untrimmed : text::lines(whole)) {
        const std::string_view line = text::trim(untrimmed);
        ++number;
        if (line.starts_with('[') && line.ends_with(']')) {
            section = text::lower_case(text::trim(line.substr(1, line.size() - 2)));
            sections_.try_emplace(section);
        } else if (!line.empty() && !line.starts_with(';') && line != "\x1A") {
            sections_[section].push_back({number, std::string{line}});
        }
    }
}

const std::vector<SectionedText::Line>& SectionedText::lines_of(const std::string& section) const {
    if (!has(section)) {
        fail(fmt::format("it has no [{}] section", section));
    }
    return sections_.at(section);
}

int SectionedText::number(const Line& line, std::string_view field, std::string_view what) const {
    constexpr int largest = 10'000;
    const auto value = text::to_number<int>(text::trim(field));
    if (!value || *value < -largest || *value > largest) {
        fail(line, fmt::format("{} should be a whole number, up to {}, but is '{}'", what, largest,
                               text::printable(field)));
    }
    return *value;
}

std::string SectionedText::name(const Line& line, std::string_view field,
                                std::string_view what) const {
    constexpr int longest = 255;
    std::string name = text::printable(text::trim(field));
    if (name.empty() || text::length(name) > longest) {
        fail(line, fmt::format("{} should have 1 to {} characters", what, longest));
    }
    return name;
}

void SectionedText::fail(const Line& line, std::string message) const {
    throw InputError(file_, fmt::format("line {}", line.number), std::move(message));
}

void SectionedText::fail(std::string message) const {
    throw InputError(file_, "", std::move(message));
}

} // namespace coverdisc
