#include "formats/volumes/acorn/adfs_map.hpp"
#include "formats/volumes/fields.hpp"

#include <algorithm>
#include <set>

namespace coverdisc::adfs {
namespace {

constexpr std::uint64_t sector_size = 256;
constexpr std::uint64_t track_size = 4096;
constexpr std::uint64_t tracks_on_a_side = 80;
constexpr std::uint32_t old_root = 2;
constexpr std::uint32_t d_root = 4;

enum class TrackOrder { plain, interleaved };

/// Addresses run through one side of an L disc and then the other, but most images alternate.
std::uint64_t offset_of(std::uint64_t address, TrackOrder order) {
    const std::uint64_t track = address / track_size;
    return order == TrackOrder::plain || track >= 2 * tracks_on_a_side
               ? address
               : (track % tracks_on_a_side * 2 + track / tracks_on_a_side) * track_size +
                     address % track_size;
}

Fetch fetcher(const Source& image, TrackOrder order) {
    return [image, order](std::uint32_t sector, std::uint64_t size) {
        std::uint64_t at = sector * sector_size;
        if (order == TrackOrder::plain || size > image.size()) {
            return image.slice({at, size}, "it");
        }
        std::vector<Extent> tracks;
        for (const std::uint64_t end = at + size; at < end; at += tracks.back().size) {
            tracks.push_back({offset_of(at, order), track_size - at % track_size});
        }
        return image.join(tracks, size, "it");
    };
}

int count_directories(const Fetch& fetch) {
    int count = 0;
    std::set<std::uint32_t> seen;
    for (std::vector<std::uint32_t> waiting{old_root}; !waiting.empty();) {
        const std::uint32_t address = waiting.back();
        waiting.pop_back();
        try {
            for (const auto& object : read_directory(fetch, address, DirectoryKind::old).objects) {
                if (object.entry.is_folder && seen.insert(object.address).second) {
                    waiting.push_back(object.address);
                }
            }
            ++count;
        } catch (const InputError&) {
            continue;
        }
    }
    return count;
}

/// Whether every sector that the map calls free is as formatting left it, or is cut off.
bool is_free_space_blank(const Source& image, const Fields& map, TrackOrder order) {
    constexpr std::uint32_t sectors = 2 * tracks_on_a_side * track_size / sector_size;
    for (std::size_t at = 0; at < std::min(map.u8(0x1FE), 246U); at += 3) {
        const std::uint32_t end = std::min(sectors, map.u24_le(at) + map.u24_le(0x100 + at));
        for (std::uint32_t sector = map.u24_le(at); sector < end; ++sector) {
            const Bytes bytes =
                image.clip({offset_of(sector * sector_size, order), sector_size}).read();
            if (std::ranges::adjacent_find(bytes, std::not_equal_to{}) != bytes.end()) {
                return false;
            }
        }
    }
    return true;
}

/// Nothing in an image says which it is. Directories show it, unless all are on the first track.
TrackOrder find_track_order(const Source& image, const Fields& map) {
    using enum TrackOrder;
    const int lead =
        count_directories(fetcher(image, plain)) - count_directories(fetcher(image, interleaved));
    return lead > 0 || (lead == 0 && is_free_space_blank(image, map, plain) &&
                        !is_free_space_blank(image, map, interleaved))
               ? plain
               : interleaved;
}

/// The last byte is the sum of the others, from the top down, with each carry added to the next.
bool passes_check(ByteView sector) {
    unsigned sum = 0;
    for (std::size_t i = sector.size() - 1; i-- > 0;) {
        sum = (sum & 0xFF) + (sum >> 8) + sector[i];
    }
    return (sum & 0xFF) == sector.back();
}

bool has_directory(const Source& image, std::uint32_t sector) {
    return image.has(sector * sector_size + 1, "Hugo") ||
           image.has(sector * sector_size + 1, "Nick");
}

} // namespace

bool has_old_map(const Source& image) {
    // Text can have either name in it, but a small disc's size ends in a zero.
    return (has_directory(image, old_root) || has_directory(image, d_root)) &&
           (image.has(0xFE, {"\0", 1}) || image.has(0x6FB, "Hugo"));
}

Map read_old_map(const Opening& opening) {
    const Source& image = opening.source;
    const Fields map{image, {0, 2 * sector_size}, "the map"};
    if (!passes_check(map.bytes(0, sector_size)) ||
        !passes_check(map.bytes(sector_size, sector_size))) {
        opening.access.warn(image.name(), "byte 0", "the map of free space fails its checksum");
    }
    if (!has_directory(image, old_root)) {
        return {"D", "", DirectoryKind::standard, d_root, fetcher(image, TrackOrder::plain)};
    }
    const std::uint32_t sectors = map.u24_le(0xFC);
    const std::string shape = sectors == 640    ? "S"
                              : sectors == 1280 ? "M"
                              : sectors == 2560 ? "L"
                                                : "hard";
    const TrackOrder order = shape == "L" ? find_track_order(image, map) : TrackOrder::plain;
    return {shape, "", DirectoryKind::old, old_root, fetcher(image, order)};
}

} // namespace coverdisc::adfs
