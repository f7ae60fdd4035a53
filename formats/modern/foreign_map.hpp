// The maps of two other games of conquest. Both keep theirs in text files that end in .map.
#pragma once

#include "formats/base/encoding.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/image.hpp"
#include "formats/volumes/volume.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coverdisc {

struct ForeignMap {
    enum class Game { domination, conquest };

    struct Region {
        std::string name;
        int bonus = 0;
    };

    struct Territory {
        std::string name;
        int region = 0;              ///< An index into `regions`.
        Point label;                 ///< Where its armies are shown.
        std::vector<int> neighbours; ///< Indices into `territories`. A border may be one-way.
    };

    Game game = Game::domination;
    std::string image; ///< The file that gives the territories their shapes.
    int image_line = 0;
    std::vector<Region> regions;
    std::vector<Territory> territories;
    Findings warnings;
};

/// Whether the bytes are text with a section that either game's maps have.
bool is_foreign_map(ByteView bytes, std::optional<Encoding> from = std::nullopt);

/// Tells the two kinds apart by their sections. `from` is the encoding that the user named.
ForeignMap read_foreign_map(ByteView bytes, const std::string& file,
                            std::optional<Encoding> from = std::nullopt);

/// The map's image, from the folder that `file`, the map itself, is in.
Image read_foreign_image(const ForeignMap& map, const Volume& folder, const std::string& file);

} // namespace coverdisc
