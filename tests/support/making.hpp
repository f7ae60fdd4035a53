#pragma once

#include "formats/base/image.hpp"
#include "risk/making/map_files.hpp"

#include <set>
#include <string>

namespace coverdisc::test {

/// As the game would load it from the files.
inline risk::Map as_loaded(const risk::making::Draft& draft) {
    return risk::understand_map("!Made", risk::making::essential_files(draft));
}

/// "A>B" for each border, by the territories' names.
inline std::set<std::string> borders_of(const risk::Map& map) {
    std::set<std::string> borders;
    for (const risk::Territory from : map.board.territories()) {
        for (const risk::Territory to : map.board.neighbours(from)) {
            borders.insert(map.name_of(from) + '>' + map.name_of(to));
        }
    }
    return borders;
}

inline long route_dots(const acorn::Pixels& picture) {
    return std::ranges::count(picture.cells(), to_byte(risk::making::Draft{}.route_colour()));
}

inline void fill(Image& image, Rect area, std::uint32_t colour) {
    for_each_point(area.intersection(image.bounds()),
                   [&](Point p) { image[p] = Rgba::from(Rgb::from_hex(colour)); });
}

} // namespace coverdisc::test
