#pragma once

#include "formats/base/files.hpp"
#include "formats/base/findings.hpp"
#include "formats/volumes/volume.hpp"
#include "risk/map/survey.hpp"
#include "risk/rules/board.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace coverdisc::risk {

/// A map directory, read and understood.
struct Map {
    std::string name; ///< The directory's, without its "!".
    riscos::MapData data;
    acorn::Pixels picture;
    std::string sprite_name;
    std::uint32_t sprite_mode = 0;

    Placement placement;
    Survey survey;
    Board board;
    /// With an error among them, the map can be described but not played.
    Findings findings;

    const std::string& name_of(Territory t) const { return data.territories[t.index].name; }
};

bool is_map_sprite_name(const std::string& name);

/// Whether the folder has either of a map's two files, and so was meant to be one.
bool looks_like_map(const Volume& folder);

/// Throws InputError if a file is missing or cannot be read to its end.
Map load_map(const Volume& folder, std::optional<Placement> placement = {});

/// The two files that are the map, under the names that they are stored by.
struct MapFiles {
    NamedBytes data;
    NamedBytes sprites;
};

/// The two halves of load_map.
MapFiles read_map_files(const Volume& folder);
Map understand_map(std::string folder_name, const MapFiles& files,
                   std::optional<Placement> placement = {});

/// What a map's two files hold, for a caller who has that without reading them.
struct MapContents {
    const riscos::MapData& data;
    std::string data_file;
    const acorn::Pixels& picture;
    std::string sprite_file;
    std::string sprite_name;
    std::uint32_t sprite_mode = 0;
};

Map understand_map(std::string folder_name, const MapContents& contents,
                   std::optional<Placement> placement);
/// Only the map's findings, which take far less time.
Findings check_map(const MapContents& contents, Placement placement);

/// A Sprites file with a new picture of the map, and all else in it as it was.
Bytes repaint_map_sprite(const NamedBytes& sprites, const acorn::Pixels& picture);

} // namespace coverdisc::risk
