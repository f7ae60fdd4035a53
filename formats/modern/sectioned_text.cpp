#include "formats/modern/sectioned_text.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/limits.hpp"
#include "formats/base/over_limit.hpp"
#include "formats/base/typed.hpp"
#include "formats/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace coverdisc {

SectionedText::SectionedText(ByteView bytes, std::string file, const EncodingClues& clues)
    : file_(std::move(file)) {
    refuse_over_limit(bytes.size(), limits::small_file_size, "bytes", file_);
    std::u32string characters = text::decode(text::composed(read_typed_text(bytes, file_, clues)));
    // Names must match, even where one was copied from a web page.
    std::ranges::replace(characters, U'\u00A0', U' ');
    const std::string whole = text::encode(characters);
    std::string section;
    int number = 0;
    for (const std::string_view untrimmed : text::lines(whole)) {
        const std::string_view line = text::trim(untrimmed);
        ++number;
        if (line.starts_with('[') && line.ends_with(']')) {
            section = text::lower_case(text::trim(line.substr(1, line.size() - 2)));
            sections_.try_emplace(section);
        } else if (!line.empty() && !line.starts_with(';')) {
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
    const auto value = typed::number<int>(field);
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
