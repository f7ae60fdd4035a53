#pragma once

#include "formats/base/bytes.hpp"

#include <cstddef>
#include <string>

namespace coverdisc::codecs {

/// Deflate cannot do better.
inline constexpr std::size_t best_deflate_ratio = 1032;

struct Gunzipped {
    Bytes bytes;
    std::string fault; ///< Empty if the stream was whole and its checksum right.
    std::size_t bytes_read = 0;
    bool is_cut_short = false;
};

/// Every member of a gzip file, end to end. It is a fault to need more than `limit` bytes.
Gunzipped gunzip(ByteView packed, std::size_t limit);
/// One stream with zlib's own header and checksum.
Gunzipped inflate_zlib(ByteView packed, std::size_t limit);

/// A bare stream, as a zip holds.
Bytes deflate(ByteView bytes);
/// With zlib's own header and checksum, and more for speed than for size.
Bytes deflate_zlib_quickly(ByteView bytes);

} // namespace coverdisc::codecs
