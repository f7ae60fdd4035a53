#include "formats/base/text.hpp"
#include "formats/volumes/acorn/adfs_map.hpp"
#include "formats/volumes/fields.hpp"

#include <algorithm>
#include <set>

namespace coverdisc::adfs {
namespace {

constexpr std::uint64_t sector_size = 256;
constexpr std::uint64_t track_size = 4096;
constexpr std::uint64_t tracks_on_a_side = 80;
constexpr std::uint32_t s_sectors = 640;
constexpr std::uint32_t m_sectors = 1280;
constexpr std::uint32_t l_sectors = 2560;
constexpr std::uint32_t d_sectors = 3200;
constexpr std::uint32_t old_root = 2;
constexpr std::uint32_t d_root = 4;

enum class TrackOrder { plain, interleaved };

/// Addresses run through one side of an L disc and then the other, but most images alternate.
std::uint64_t offset_of(std::uint64_t address, TrackOrder order) {
    const std::uint64_t track = address / track_size;
    if (order == TrackOrder::plain || track >= 2 * tracks_on_a_side) {
        return address;
    }
    return (track % tracks_on_a_side * 2 + track / tracks_on_a_side) * track_size +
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
    for (std::size_t at = 0; at < std::min(map.u8(0x1FE), 246U); at += 3) {
        const std::uint32_t end = std::min(l_sectors, map.u24_le(at) + map.u24_le(0x100 + at));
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

/// Nothing in an image says which order it is in. Subdirectories beyond the first track show it,
/// but most discs have none, and then the wrong order gives wrong bytes with no sign of damage.
TrackOrder find_track_order(const Opening& opening, const Fields& map, Coverage& coverage) {
    using enum TrackOrder;
    const Source& image = opening.source;
    const int if_plain = count_directories(fetcher(image, plain));
    const int if_interleaved = count_directories(fetcher(image, interleaved));
    if (if_plain != if_interleaved) {
        return if_plain > if_interleaved ? plain : interleaved;
    }
    // Emulators use these two endings for plain order.
    const std::string name = text::lower_case(opening.file.name);
    const bool is_named_plain = name.ends_with(".dat") || name.ends_with(".hdf");
    const bool is_plain = is_named_plain || (is_free_space_blank(image, map, plain) &&
                                             !is_free_space_blank(image, map, interleaved));
    coverage.unverified.push_back(std::string{"the order of its tracks, which is taken to be "} +
                                  (is_plain ? "plain" : "interleaved"));
    if (!is_plain && !name.ends_with(".adl")) {
        opening.access.warn(image.name(), "",
                            "nothing shows the order of its tracks, so it is taken to be "
                            "interleaved; give it the ending .adl if so, or .dat if it is plain");
    }
    return is_plain ? plain : interleaved;
}

/// The last byte is the sum of the others, from the top down, with each carry added to the next.
bool passes_check(ByteView sector) {
    unsigned sum = 0;
    for (std::size_t i = sector.size() - 1; i-- > 0;) {
        sum = (sum & 0xFF) + (sum >> 8) + sector[i];
    }
    return (sum & 0xFF) == sector.back();
}

bool has_signature(const Source& image, std::uint64_t at) {
    return image.has(at, "Hugo") || image.has(at, "Nick");
}

bool has_directory(const Source& image, std::uint32_t sector) {
    return has_signature(image, sector * sector_size + 1);
}

} // namespace

bool has_whole_old_root(const Source& image) {
    return (has_directory(image, old_root) && has_signature(image, 0x6FB)) ||
           (has_directory(image, d_root) && has_signature(image, 0xBFB));
}

bool has_old_map(const Source& image) {
    // Text can have either name in it, but a small disc's size ends in a zero.
    return has_whole_old_root(image) ||
           ((has_directory(image, old_root) || has_directory(image, d_root)) &&
            image.has(0xFE, {"\0", 1}));
}

Map read_old_map(const Opening& opening) {
    const Source& image = opening.source;
    const Fields map{image, {0, 2 * sector_size}, "the map"};
    if (!passes_check(map.bytes(0, sector_size)) ||
        !passes_check(map.bytes(sector_size, sector_size))) {
        opening.access.warn(image.name(), "byte 0", "the map of free space fails its checksum");
    }
    const std::uint32_t sectors = map.u24_le(0xFC);
    const Fetch in_plain_order = fetcher(image, TrackOrder::plain);
    if (!has_directory(image, old_root)) {
        return {sectors > d_sectors ? "hard" : "D", "", DirectoryKind::standard, d_root,
                in_plain_order};
    }
    if ((sectors == s_sectors || sectors == m_sectors) && image.size() <= sectors * sector_size) {
        return {sectors == s_sectors ? "S" : "M", "", DirectoryKind::old, old_root, in_plain_order};
    }
    if (sectors != l_sectors && image.size() > l_sectors * sector_size) {
        return {"hard", "", DirectoryKind::old, old_root, in_plain_order};
    }
    // The rest are L, whatever the map says: a real file server's floppy says 1024 sectors, and
    // one for DOS Plus 2720. Only a hard disc's image that is cut short is in plain order and says
    // more.
    Coverage coverage;
    const TrackOrder order = find_track_order(opening, map, coverage);
    const bool is_hard = order == TrackOrder::plain && sectors > d_sectors;
    if (sectors < l_sectors && image.size() > sectors * sector_size) {
        coverage.unverified.push_back("whatever lies beyond the " + std::to_string(sectors) +
                                      " sectors that ADFS uses");
    }
    return {is_hard ? "hard" : "L", "",      DirectoryKind::old, old_root,
            fetcher(image, order),  coverage};
}

} // namespace coverdisc::adfs
