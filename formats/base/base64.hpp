// RFC 4648.
#pragma once

#include "formats/base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc {

std::string to_base64(ByteView bytes);
std::optional<Bytes> from_base64(std::string_view text);

} // namespace coverdisc
