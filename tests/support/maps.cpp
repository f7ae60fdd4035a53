#include "support/maps.hpp"

#include "formats/riscos/sprite.hpp"
#include "formats/volumes/host/folder.hpp"
#include "host/posix/file_system.hpp"
#include "risk/map/conventions.hpp"
#include "shell/open/paths.hpp"

namespace coverdisc::test {
namespace {

constexpr int per_row = 10;
constexpr Size pitch{25, 21};
constexpr int sea_margin = 10;

} // namespace

MapDraft::MapDraft(int territories, risk::Placement where)
    : placement(where),
      picture({per_row * pitch.width + 2 * sea_margin, land(territories - 1).bottom() + sea_margin},
              to_byte(risk::sea_colour)) {
    for (int i = 0; i < territories; ++i) {
        const mode13::Colour colour{1 + i % 40, i / 40 * 64};
        paint(land(i).inset(-1), risk::border_colour);
        paint(land(i), colour);
        // Points in opposite corners leave only one placement that fits.
        const Point corner =
            i % 2 == 0 ? land(i).top_left() : Point{land(i).right() - 1, land(i).bottom() - 1};
        data.territories.push_back(
            {"Land " + std::to_string(i + 1),
             {(i + territories - 1) % territories + 1, (i + 1) % territories + 1},
             colour,
             {position_of(corner)},
             position_of(land(i).top_left() + Point{4, 6})});
    }
    data.regions = {{territories / 2, "West", 2}, {territories, "East", 3}};
}

Rect MapDraft::land(int index) {
    return {sea_margin + index % per_row * pitch.width, sea_margin + index / per_row * pitch.height,
            pitch.width - 1, pitch.height - 1};
}

riscos::MapData::Position MapDraft::position_of(Point pixel) const {
    const int x = placement.origin.x + 4 * pixel.x;
    const int y = placement.origin.y + 4 * (picture.height() - 1 - pixel.y);
    const int unit = placement.units == risk::Placement::Units::os ? 1 : 4;
    return {x / unit, y / unit};
}

void MapDraft::paint(Rect area, mode13::Colour colour) {
    for_each_point(area, [&](Point p) { picture[p] = to_byte(colour); });
}

void MapDraft::write(const fs::path& folder) const {
    write_bytes(folder / "MapData,436", write_map_data(data));
    write_bytes(folder / "Sprites,ff9", riscos::write_sprite_file("original", picture));
}

risk::Map MapDraft::load(std::optional<risk::Placement> given) const {
    const Scratch scratch;
    write(scratch / "!Draft");
    return risk::load_map(open_folder(scratch / "!Draft"), given);
}

risk::Map sample_map(const std::string& name) {
    const std::string path =
        shell::bundled(name) ? name : source_path("tests/data/maps/!" + name).string();
    return risk::load_map(host::find_playable(path).folder);
}

std::string listed(const Findings& findings) {
    std::string lines;
    for (const Finding& finding : findings) {
        lines += (finding.level == Finding::Level::error ? "error: " : "warning: ") +
                 describe(finding) + '\n';
    }
    return lines;
}

} // namespace coverdisc::test
