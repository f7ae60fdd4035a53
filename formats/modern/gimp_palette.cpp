#include "formats/modern/gimp_palette.hpp"

#include <fmt/core.h>

namespace coverdisc {

std::string write_gimp_palette(const std::string& name, const std::vector<NamedColour>& colours) {
    std::string text = fmt::format("GIMP Palette\nName: {}\nColumns: 16\n#\n", name);
    for (const auto& [colour, colour_name] : colours) {
        text +=
            fmt::format("{:3} {:3} {:3}\t{}\n", colour.red, colour.green, colour.blue, colour_name);
    }
    return text;
}

} // namespace coverdisc
