// A `.inf` sidecar: one line with a file's Acorn name, and then its two words in hexadecimal.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/riscos/file_type.hpp"

#include <optional>

namespace coverdisc::riscos {

struct Inf {
    Bytes leaf_name;
    Stamp stamp;
};

/// Nothing if it is some other kind of file, as Windows' `.inf` files are.
std::optional<Inf> read_inf(ByteView bytes);

Bytes write_inf(const Inf& inf);

} // namespace coverdisc::riscos
