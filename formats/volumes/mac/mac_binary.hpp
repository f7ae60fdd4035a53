#pragma once

#include "formats/volumes/entry.hpp"

#include <optional>
#include <string>

namespace coverdisc {

inline constexpr std::uint64_t mac_binary_block_size = 128;

/// The file inside `whole`, which is not opened, since `start` has its first block. Nothing if it
/// is not MacBinary.
std::optional<Entry> read_mac_binary(const Source& start, const Fork& whole,
                                     const std::string& encoding);

} // namespace coverdisc
