// What the colours of a picture stand for.
#pragma once

#include "formats/base/image.hpp"
#include "risk/making/draft.hpp"

#include <optional>

namespace coverdisc::risk::making {

/// Colours that the maker has named, in place of the usual ones and of any guess.
struct Hints {
    std::optional<Rgb> sea;
    std::optional<Rgb> border;
    std::optional<Rgb> neutral;
};

struct Legend {
    /// Blends and specks are `ground::unsure`.
    Plan plan;
    /// Of each territory, in the order in which they first appear.
    std::vector<Rgb> colours;
    /// A border any thicker is taken to be a gap.
    int thickest_border = 0;
};

/// Each guess that it makes is added to `notes`.
Legend read_legend(const Image& picture, const Hints& hints, Notes& notes);

/// "77FFFF"
std::string to_hex(Rgb colour);

} // namespace coverdisc::risk::making
