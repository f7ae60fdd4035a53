// Domination's maps: fields between spaces, and everything known by its number.
#include "formats/modern/domination.hpp"

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc {
namespace {

using Line = SectionedText::Line;
using Words = std::vector<std::string_view>;

Words fields_of(const SectionedText& in, const Line& line, std::size_t least,
                std::string_view form) {
    Words fields = text::words(line.text);
    if (fields.size() < least) {
        in.fail(line, fmt::format("the line should be '{}'", form));
    }
    return fields;
}

std::string name_in(const SectionedText& in, const Line& line, std::string_view field) {
    std::string spaced{field};
    std::ranges::replace(spaced, '_', ' ');
    return in.name(line, spaced, "the name");
}

/// The index of the `what` that a field numbers, of which there are `count`.
int index_in(const SectionedText& in, const Line& line, std::string_view field,
             const std::string& what, std::size_t count) {
    const int number = in.number(line, field, "the " + what);
    if (number < 1 || number > static_cast<int>(count)) {
        in.fail(line, fmt::format("there is no {} {}: the map has {}", what, number, count));
    }
    return number - 1;
}

void read_files(const SectionedText& in, ForeignMap& map) {
    for (const Line& line : in.lines_of("files")) {
        const Words fields = text::words(line.text);
        if (!fields.empty() && text::equal_ignoring_case(fields[0], "map")) {
            map.image = in.name(line, line.text.substr(fields[0].size()), "the image's name");
            map.image_line = line.number;
        }
    }
    if (map.image.empty()) {
        in.fail("its [files] section has no 'map' line, to name the image of its countries");
    }
}

ForeignMap::Territory read_country(const SectionedText& in, const Line& line,
                                   const ForeignMap& map) {
    const Words fields = fields_of(in, line, 5, "number name continent x y");
    if (in.number(line, fields[0], "the country's number") != std::ssize(map.territories) + 1) {
        in.fail(line, fmt::format("country {} should come next, not {}", map.territories.size() + 1,
                                  fields[0]));
    }
    return {name_in(in, line, fields[1]),
            index_in(in, line, fields[2], "continent", map.regions.size()),
            {in.number(line, fields[3], "x"), in.number(line, fields[4], "y")}};
}

} // namespace

ForeignMap read_domination_map(const SectionedText& in) {
    ForeignMap map{ForeignMap::Game::domination};
    read_files(in, map);
    for (const Line& line : in.lines_of("continents")) {
        const Words fields = fields_of(in, line, 2, "name bonus colour");
        map.regions.push_back(
            {name_in(in, line, fields[0]), in.number(line, fields[1], "the bonus")});
    }
    for (const Line& line : in.lines_of("countries")) {
        map.territories.push_back(read_country(in, line, map));
    }
    for (const Line& line : in.lines_of("borders")) {
        const Words fields = fields_of(in, line, 1, "country neighbour...");
        const auto country = [&](std::string_view field) {
            return index_in(in, line, field, "country", map.territories.size());
        };
        std::transform(fields.begin() + 1, fields.end(),
                       std::back_inserter(map.territories[country(fields[0])].neighbours), country);
    }
    return map;
}

} // namespace coverdisc
