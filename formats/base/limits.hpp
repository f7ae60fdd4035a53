// What is refused as too large, before it costs time or memory. docs/limits.md lists these.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace coverdisc::limits {

inline constexpr std::uint64_t mebibyte = 1 << 20;

/// The most that is ever held in memory of one file.
inline constexpr std::uint64_t file_size = 1024 * mebibyte;
inline constexpr std::uint64_t adventure_file_size = 256 * mebibyte;
inline constexpr std::size_t adventure_lines = 10'000'000;
/// Scripts, other games' maps, and a map directory's MapData.
inline constexpr std::uint64_t small_file_size = 16 * mebibyte;
inline constexpr std::size_t terminal_line = 10'000;

inline constexpr std::size_t json_depth = 32;

inline constexpr std::size_t findings = 100'000;

/// Folders and containers, counted together.
inline constexpr int folder_depth = 100;
/// A zip can be made to hold itself.
inline constexpr int container_depth = 12;
inline constexpr std::size_t archive_entries = 500'000;

/// Real files seldom pack to under a twentieth, and those that do, like blank discs, are small.
inline constexpr std::uint64_t packing_ratio = 250;

constexpr std::uint64_t member_size(std::uint64_t packed_size) {
    return std::clamp(packing_ratio * packed_size, 256 * mebibyte, file_size);
}

/// All that may come out of one container, through all those within it.
constexpr std::uint64_t unpacked_size(std::uint64_t packed_size) {
    return std::max(packing_ratio * packed_size, file_size);
}

/// What each file or folder counts towards that, besides its contents.
inline constexpr std::uint64_t cost_of_an_entry = 4096;

} // namespace coverdisc::limits
