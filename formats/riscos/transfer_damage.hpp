// What becomes of a map's files when FTP, a mail program or Git takes them for text.
#pragma once

#include "formats/base/findings.hpp"
#include "formats/riscos/map_data.hpp"

#include <optional>

namespace coverdisc::riscos {

/// What came of reading a MapData.
struct Attempt {
    std::optional<MapData> data;
    Finding fault;         ///< If there is no data.
    std::size_t reach = 0; ///< How far it was read.
};

Attempt attempt_map_data(ByteView bytes, const std::string& file);

/// Throws InputError, saying what the transfer did, if a MapData has been through one.
void refuse_map_data_sent_as_text(ByteView bytes, const Attempt& read, const std::string& file);

/// The same for a sprite file, which would otherwise be read, with its rows slipped sideways.
void refuse_sprites_sent_as_text(ByteView bytes, std::size_t stated_size, const std::string& file);

} // namespace coverdisc::riscos
