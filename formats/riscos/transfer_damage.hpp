// What becomes of a map's files when FTP, a mail program or Git takes them for text.
#pragma once

#include "formats/riscos/map_data.hpp"

namespace coverdisc::riscos {

/// Throws InputError, saying what the transfer did, if a MapData has been through one.
void refuse_map_data_sent_as_text(ByteView bytes, const std::string& file);

/// The same for a sprite file, which would otherwise be read, with its rows slipped sideways.
void refuse_sprites_sent_as_text(ByteView bytes, const std::string& file);

} // namespace coverdisc::riscos
