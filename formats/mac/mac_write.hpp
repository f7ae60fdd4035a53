// Documents of MacWrite 1.0 to 2.2 (format 3) and 4.5 to 5.0 (format 6).
#pragma once

#include "formats/base/bytes.hpp"

#include <string>

namespace coverdisc::mac {

/// It has no signature, so this tries reading it. It is for files that have lost their type.
bool looks_like_mac_write(ByteView bytes);

/// What MacWrite itself saves as Text Only, in paragraphs: Mac Roman, each ending in CR.
/// `resource_fork` may say which letters a foreign version packed tightest.
Bytes read_mac_write(ByteView bytes, const std::string& file, ByteView resource_fork = {});

} // namespace coverdisc::mac
