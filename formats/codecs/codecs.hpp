// The ways in which files were packed. Each decoder gives `size` bytes, or fewer if its input runs
// out or stops making sense. That is left for the caller to judge, since real streams often end in
// junk, and a first stage cannot know how much the second will need.
#pragma once

#include "formats/base/bytes.hpp"

#include <cstddef>

namespace coverdisc::codecs {

/// Runs marked by &90, as in ARC, BinHex and StuffIt.
Bytes expand_runs(ByteView packed, std::size_t size);
/// Runs marked by &81 &82, as in Compact Pro.
Bytes expand_compact_runs(ByteView packed, std::size_t size);
/// Runs as in MacPaint.
Bytes unpack_bits(ByteView packed, std::size_t size);
/// No stream of runs needs more than this to give `size` bytes.
constexpr std::size_t most_packed_runs(std::size_t size) {
    return 2 * size + 16;
}

/// ARC's Huffman coding.
Bytes unsqueeze(ByteView packed, std::size_t size);
Bytes expand_stuffit_huffman(ByteView packed, std::size_t size);

/// The LZW of Unix `compress`, without its header, with codes of 9 to `widest` bits.
Bytes expand_lzw(ByteView packed, std::size_t size, int widest);
/// Zip's LZW.
Bytes unshrink(ByteView packed, std::size_t size);

struct Implosion {
    bool has_large_window = false;
    bool has_literal_tree = false;
    int shortest_match = 2;
};
Bytes explode(ByteView packed, std::size_t size, Implosion how);
Bytes expand_compact_lzh(ByteView packed, std::size_t size);
Bytes inflate(ByteView packed, std::size_t size);

} // namespace coverdisc::codecs
