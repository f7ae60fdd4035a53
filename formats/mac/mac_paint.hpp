// MacPaint: a page of 576 by 720 dots, packed in runs, after a header that does not affect it.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/image.hpp"

#include <string>

namespace coverdisc::mac {

inline constexpr int mac_paint_dots_per_inch = 72;

/// It has no signature, so this is for files that have lost their type.
bool looks_like_mac_paint(ByteView bytes);

/// A picture that is cut short is refused, unless there are `faults` to note that in. Then the
/// missing part is white.
Image read_mac_paint(ByteView bytes, const std::string& file, Findings* faults = nullptr);

} // namespace coverdisc::mac
