#pragma once

#include "risk/map/map.hpp"
#include "support/files.hpp"

#include <optional>
#include <string>

namespace coverdisc::test {

/// A map in the making, for a test to spoil before loading it: a row of rectangular territories,
/// each inside a border, with sea all round.
struct MapDraft {
    explicit MapDraft(int territories = 6, risk::Placement where = {});

    /// The pixels of territory `index`, border excluded.
    static Rect land(int index);
    /// MapData's name for a pixel.
    riscos::MapData::Position position_of(Point pixel) const;
    void paint(Rect area, mode13::Colour colour);

    void write(const fs::path& folder) const;
    risk::Map load(std::optional<risk::Placement> given = {}) const;

    risk::Placement placement;
    acorn::Pixels picture;
    riscos::MapData data;
};

/// "Isles", "Raised", "Twins" or "Wide" from tests/data/maps, or the bundled "world".
risk::Map sample_map(const std::string& name);

/// One line for each finding.
std::string listed(const Findings& findings);

} // namespace coverdisc::test
