// BMP pictures with run-length encoding (BI_RLE8 and BI_RLE4), which stb_image does not read.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/image.hpp"

#include <string>

namespace coverdisc {

bool is_packed_bmp(ByteView bytes);

/// Pixels that the file skips have the first colour of its palette.
Image read_packed_bmp(ByteView bytes, const std::string& file);

} // namespace coverdisc
