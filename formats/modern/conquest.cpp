// Conquest's maps: fields between commas, and everything known by its name, in any letter case.
#include "formats/modern/conquest.hpp"

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <map>

namespace coverdisc {
namespace {

using Line = SectionedText::Line;

/// Numbers the names of one kind of thing as they are met.
class Names {
public:
    Names(const SectionedText& in, std::string kind) : in_(in), kind_(std::move(kind)) {}

    std::string add(const Line& line, std::string_view field) {
        std::string name = in_.name(line, field, fmt::format("the {}'s name", kind_));
        if (!indices_.try_emplace(text::lower_case(name), std::ssize(indices_)).second) {
            in_.fail(line, fmt::format("there is already a {} called '{}'", kind_, name));
        }
        return name;
    }

    int find(const Line& line, std::string_view field) const {
        const std::string name = text::printable(text::trim(field));
        const auto found = indices_.find(text::lower_case(name));
        if (found == indices_.end()) {
            in_.fail(line, fmt::format("there is no {} called '{}'", kind_, name));
        }
        return found->second;
    }

private:
    const SectionedText& in_;
    std::string kind_;
    std::map<std::string, int> indices_;
};

void read_header(const SectionedText& in, ForeignMap& map) {
    for (const Line& line : in.lines_of("map")) {
        const std::size_t equals = line.text.find('=');
        if (equals != std::string::npos &&
            text::equal_ignoring_case(text::trim(line.text.substr(0, equals)), "image")) {
            map.image = in.name(line, line.text.substr(equals + 1), "the image's name");
            map.image_line = line.number;
        }
    }
    if (map.image.empty()) {
        in.fail("its [Map] section has no 'image=' line");
    }
}

} // namespace

ForeignMap read_conquest_map(const SectionedText& in) {
    ForeignMap map{ForeignMap::Game::conquest};
    read_header(in, map);

    Names continents{in, "continent"};
    for (const Line& line : in.lines_of("continents")) {
        const std::size_t equals = line.text.rfind('=');
        if (equals == std::string::npos) {
            in.fail(line, "the line should be 'name=bonus'");
        }
        map.regions.push_back({continents.add(line, line.text.substr(0, equals)),
                               in.number(line, line.text.substr(equals + 1), "the bonus")});
    }

    constexpr std::size_t first_neighbour = 4;
    const std::vector<Line>& lines = in.lines_of("territories");
    Names territories{in, "territory"};
    for (const Line& line : lines) {
        const auto fields = text::split(line.text, ',');
        if (fields.size() < first_neighbour) {
            in.fail(line, "the line should be 'name,x,y,continent,neighbour,...'");
        }
        map.territories.push_back(
            {territories.add(line, fields[0]),
             continents.find(line, fields[3]),
             {in.number(line, fields[1], "x"), in.number(line, fields[2], "y")}});
    }
    // A neighbour may be named before its own line.
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto fields = text::split(lines[index].text, ',');
        for (const std::string_view field : std::span{fields}.subspan(first_neighbour)) {
            if (!text::trim(field).empty()) {
                map.territories[index].neighbours.push_back(territories.find(lines[index], field));
            }
        }
    }
    return map;
}

} // namespace coverdisc
