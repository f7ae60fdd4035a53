// The kinds of CD-ROM image that genisoimage cannot make, made from those that it can.
#pragma once

#include <cstddef>
#include <string>

namespace coverdisc::test {

/// In sectors of 2352 bytes, of mode 1 or 2.
std::string raw_sectors(const std::string& image, int mode);

/// These two change only the root directory, which must fit in one sector.
std::string as_high_sierra(std::string image);
/// Every member becomes Acorn text, and a leading `_` stands for `!`.
std::string with_archimedes_blocks(std::string image);

} // namespace coverdisc::test
