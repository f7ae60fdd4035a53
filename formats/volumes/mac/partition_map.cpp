// Apple's partition map, on a hard disc or a CD-ROM. Several volumes appear as folders.

#include "formats/base/text.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/mac/hfs.hpp"
#include "formats/volumes/name_encoding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace coverdisc {
namespace {

using namespace std::literals;

constexpr std::uint64_t usual_block = 512;
constexpr std::uint64_t cd_block = 2048;
constexpr std::uint64_t most_partitions = 256;

/// "PM" is followed by two bytes of padding, in which genisoimage can leave rubbish. Then the entry
/// must show itself in other ways: by a small count of entries, and by its type.
bool has_entry(const Source& disc, std::uint64_t at) {
    return disc.has(at, "PM") && (disc.has(at + 2, "\0\0"sv) ||
                                  (disc.has(at + 4, "\0\0"sv) && disc.has(at + 48, "Apple_")));
}

struct Partition {
    std::uint64_t number = 0;
    std::uint64_t first_block = 0;
    std::string type;
};

/// The map itself, drivers, free space, and a hybrid CD-ROM's ISO side have no files of their own.
bool may_hold_files(const Partition& partition) {
    constexpr std::array prefixes{"apple_partition",
                                  "apple_driver",
                                  "apple_fwdriver",
                                  "apple_patches",
                                  "apple_boot",
                                  "apple_free",
                                  "apple_extra",
                                  "apple_scratch",
                                  "apple_void",
                                  "apple_iso",
                                  "cd_"};
    const std::string type = text::lower_case(partition.type);
    return !type.empty() && std::ranges::none_of(prefixes, [&](const char* prefix) {
        return type.starts_with(prefix);
    });
}

std::vector<Partition> read_partitions(const Source& disc) {
    std::vector<Partition> partitions;
    if (disc.has(usual_block, "TS")) {
        const Fields old_map{disc, {usual_block, usual_block}, "the partition map"};
        for (std::size_t at = 2; at + 12 <= usual_block && old_map.u32_be(at) != 0; at += 12) {
            partitions.push_back(
                {partitions.size() + 1, old_map.u32_be(at), mac_name(old_map.bytes(at + 8, 4))});
        }
        return partitions;
    }
    // The block size at the start of the disc cannot be trusted.
    const std::uint64_t step = has_entry(disc, usual_block) ? usual_block : cd_block;
    for (std::uint64_t i = 1; i <= most_partitions && disc.has(i * step, "PM"); ++i) {
        const Fields entry{disc, {i * step, 80}, "the partition map"};
        const ByteView type = entry.bytes(48, 32);
        partitions.push_back(
            {i, entry.u32_be(8), mac_name({type.begin(), std::ranges::find(type, 0)})});
    }
    std::erase_if(partitions, std::not_fn(may_hold_files));
    return partitions;
}

/// Throws InputError, saying what it is, if it cannot be read.
Contents open_partition(Opening opening, const Partition& partition) {
    const Source disc = opening.source;
    for (const std::uint64_t unit : {usual_block, cd_block}) {
        // Nor can its count of blocks be trusted. A volume knows its own size.
        opening.source = disc.clip({partition.first_block * unit, disc.size()});
        if (is_hfs_plus(opening.source)) {
            refuse("it is an HFS Plus volume, which is not supported");
        }
        for (const Format* format : {&formats::hfs, &formats::mfs}) {
            if (format->recognise(opening.source)) {
                return format->open(opening);
            }
        }
    }
    refuse(fmt::format("it is of type {}, and holds no HFS or MFS volume", partition.type));
}

bool is_partition_map(const Source& source) {
    return has_entry(source, usual_block) ||
           (source.has(0, "ER") && (has_entry(source, cd_block) ||
                                    (source.has(usual_block, "TS") && source.has(522, "TFS1"))));
}

Contents open_partition_map(const Opening& opening) {
    std::vector<Contents> volumes;
    Coverage coverage;
    for (const Partition& partition : read_partitions(opening.source)) {
        try {
            volumes.push_back(open_partition(opening, partition));
        } catch (const InputError& error) {
            coverage.unread.push_back(
                fmt::format("partition {} ({})", partition.number, error.finding().message));
        }
    }
    if (volumes.empty()) {
        refuse("its partition map has no HFS or MFS volume" +
               (coverage.unread.empty() ? "" : ", only " + coverage.unread.front()));
    }
    if (volumes.size() == 1) {
        volumes.front().coverage.add(coverage);
        return volumes.front();
    }
    Entries folders;
    for (const Contents& volume : volumes) {
        folders.push_back(
            Entry::folder(volume.title, [entries = volume.entries] { return entries; }));
    }
    return {"a Mac disc of " + text::counted(std::ssize(folders), "volume"), folders, "", coverage};
}

} // namespace

const Format formats::partition_map{"hfs", Role::disc, is_partition_map, open_partition_map};

} // namespace coverdisc
