#pragma once

#include "formats/bytes.hpp"
#include "formats/image.hpp"

#include <string>

namespace coverdisc {

Bytes write_png(const Image& image);
Image read_png(ByteView bytes, const std::string& file);

} // namespace coverdisc
