#pragma once

#include "formats/base/bytes.hpp"

namespace coverdisc::codecs {

/// Of ARC, Spark, ArcFS and StuffIt.
std::uint16_t crc_arc(ByteView bytes);
/// Of MacBinary and BinHex.
std::uint16_t crc_xmodem(ByteView bytes);
/// Of zip. Compact Pro's is its complement. `so_far` is that of whatever came before.
std::uint32_t crc_32(ByteView bytes, std::uint32_t so_far = 0);

} // namespace coverdisc::codecs
