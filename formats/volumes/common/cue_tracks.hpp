// The text of a cue sheet, which lists a CD's tracks and the files that hold them.
#pragma once

#include "formats/base/bytes.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coverdisc {

struct CueTrack {
    int number = 0;
    std::string file;
    std::size_t line = 0; ///< The one that names the file.
    bool is_data = false;
    std::uint64_t sector_size = 0;
    /// Whether the disc has a gap before it that the file leaves out.
    bool follows_missing_gap = false;

    /// Places in the file, in bytes.
    std::uint64_t gap_start = 0;
    std::uint64_t start = 0;
    std::optional<std::uint64_t> end; ///< Nothing for the last in its file.
};

/// Empty if this is no cue sheet.
std::vector<CueTrack> read_cue_tracks(ByteView bytes);

} // namespace coverdisc
