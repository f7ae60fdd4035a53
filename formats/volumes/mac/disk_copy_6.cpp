#include "formats/volumes/mac/disk_copy_6.hpp"

#include "formats/mac/resource_fork.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"

namespace coverdisc {
namespace {

/// The size of the disc, according to the map. Nothing if there is no map that can be read.
std::optional<std::uint64_t> mapped_size(const Entry& file) {
    try {
        const Bytes fork = file.resource.open().read(limits::small_file_size);
        for (const mac::Resource& resource : mac::read_resource_fork(fork, "")) {
            if (resource.type == "bcem") {
                const Source map{Bytes{resource.data.begin(), resource.data.end()}};
                return std::uint64_t{Fields{map, {68, 4}, "the map"}.u32_be(0)} * 512;
            }
        }
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The later form, UDIF, keeps its map in the data fork, and ends with a trailer that gives the
/// lengths of what is stored and of the disc. If those are equal, it is the disc's plain sectors.
bool is_packed_udif(const Source& source) {
    constexpr std::uint64_t trailer_size = 512;
    if (source.size() < trailer_size ||
        !source.has(source.size() - trailer_size, {"koly\0\0\0\4", 8})) {
        return false;
    }
    const Fields trailer{source, {source.size() - trailer_size, trailer_size}, "the trailer"};
    const std::uint64_t stored = std::uint64_t{trailer.u32_be(32)} << 32 | trailer.u32_be(36);
    return stored != std::uint64_t{trailer.u32_be(496)} * 512;
}

Contents refuse_disk_copy_6(const Opening& opening) {
    if (is_packed_udif(opening.source)) {
        refuse("it is a .dmg (UDIF) image, which is not supported unless it is read/write");
    }
    if (!mapped_size(opening.file)) {
        refuse("it is a Disk Copy 6 (NDIF) image that has lost the map in its resource fork");
    }
    refuse("it is a Disk Copy 6 (NDIF) image, which is not supported unless it is read/write");
}

} // namespace

bool needs_disk_copy_6_map(const Entry& file, bool starts_as_disc) {
    const bool is_read_only = file.finder.type() == "rohd";
    const bool is_self_mounting = file.finder.creator() == "oneb";
    // Reading the resource fork of every file on a disc would be slow.
    if (!starts_as_disc && !is_read_only && !is_self_mounting && file.finder.type() != "dimg") {
        return false;
    }
    const auto size = mapped_size(file);
    return size ? *size != file.data.size : is_read_only;
}

const Format formats::disk_copy_6{"unsupported", Role::disc, is_packed_udif, refuse_disk_copy_6};

} // namespace coverdisc
