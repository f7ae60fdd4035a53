#include "formats/base/text_art.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <vector>

namespace coverdisc {
namespace {

using Rows = std::vector<std::string_view>;

Art to_art(const Rows& rows) {
    Art art{
        {rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}};
    auto cell = art.cells().begin();
    for (const std::string_view row : rows) {
        cell = std::ranges::copy(row, cell).out;
    }
    return art;
}

} // namespace

ArtSheet read_text_art(std::string_view text, const std::string& file) {
    std::map<std::string_view, Rows> pictures;
    std::vector<std::string_view> band;
    int line_number = 0;
    const auto fail = [&](std::string message) {
        throw InputError(file, fmt::format("line {}", line_number), std::move(message));
    };

    for (const std::string_view line : text::lines(text)) {
        ++line_number;
        const auto runs = text::words(line);
        if (runs.empty() || line.starts_with(';')) {
            continue;
        }
        if (line.starts_with(':')) {
            band = text::words(line.substr(1));
            continue;
        }
        if (runs.size() != band.size()) {
            fail(fmt::format("expected a row for each of {}, but found {}",
                             text::counted(std::ssize(band), "picture"), runs.size()));
        }
        for (std::size_t i = 0; i < band.size(); ++i) {
            Rows& rows = pictures[band[i]];
            if (!rows.empty() && rows.front().size() != runs[i].size()) {
                fail(fmt::format("this row of '{}' is {} wide, but its first is {}", band[i],
                                 runs[i].size(), rows.front().size()));
            }
            rows.push_back(runs[i]);
        }
    }

    ArtSheet sheet;
    for (const auto& [name, rows] : pictures) {
        sheet.emplace(name, to_art(rows));
    }
    return sheet;
}

Grid<std::uint8_t> to_bits(const Art& art) {
    Grid<std::uint8_t> bits{art.size()};
    for_each_point(art.bounds(), [&](Point p) { bits[p] = art[p] == clear_ink ? 0 : 1; });
    return bits;
}

Image to_image(const Art& art, const std::map<char, Rgb>& inks) {
    Image image{art.size()};
    for_each_point(art.bounds(), [&](Point p) {
        if (const auto ink = inks.find(art[p]); ink != inks.end()) {
            image[p] = Rgba::from(ink->second);
        }
    });
    return image;
}

} // namespace coverdisc
