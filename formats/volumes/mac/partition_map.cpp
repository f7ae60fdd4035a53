// Apple's partition map, on a hard disc or a CD-ROM. Several volumes appear as folders.

#include "formats/base/text.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"

#include <algorithm>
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

/// First blocks and counts of blocks.
std::vector<Extent> read_partitions(const Source& disc) {
    std::vector<Extent> partitions;
    if (disc.has(usual_block, "TS")) {
        const Fields old_map{disc, {usual_block, usual_block}, "the partition map"};
        for (std::size_t at = 2; at + 12 <= usual_block && old_map.u32_be(at) != 0; at += 12) {
            partitions.push_back({old_map.u32_be(at), old_map.u32_be(at + 4)});
        }
        return partitions;
    }
    // The block size at the start of the disc cannot be trusted.
    const std::uint64_t step = has_entry(disc, usual_block) ? usual_block : cd_block;
    for (std::uint64_t i = 1; i <= most_partitions && disc.has(i * step, "PM"); ++i) {
        const Fields entry{disc, {i * step, 80}, "the partition map"};
        const std::string type = text::lower_case(text::view_of(entry.bytes(48, 9)));
        if (type == "apple_hfs" || type == "apple_mfs") {
            partitions.push_back({entry.u32_be(8), entry.u32_be(12)});
        }
    }
    return partitions;
}

std::optional<Contents> open_partition(Opening opening, Extent blocks) {
    const Source disc = opening.source;
    for (const std::uint64_t unit : {usual_block, cd_block}) {
        // Nor can its count of blocks. A volume knows its own size.
        opening.source = disc.clip({blocks.offset * unit, disc.size()});
        for (const Format* format : {&formats::hfs, &formats::mfs}) {
            if (format->recognise(opening.source)) {
                return format->open(opening);
            }
        }
    }
    return std::nullopt;
}

bool is_partition_map(const Source& source) {
    return has_entry(source, usual_block) ||
           (source.has(0, "ER") && (has_entry(source, cd_block) ||
                                    (source.has(usual_block, "TS") && source.has(522, "TFS1"))));
}

Contents open_partition_map(const Opening& opening) {
    std::vector<Contents> volumes;
    for (const Extent blocks : read_partitions(opening.source)) {
        if (auto volume = open_partition(opening, blocks)) {
            volumes.push_back(std::move(*volume));
        }
    }
    if (volumes.empty()) {
        refuse("its partition map has no HFS or MFS volume; HFS Plus is not supported");
    }
    if (volumes.size() == 1) {
        return volumes.front();
    }
    Entries folders;
    for (const Contents& volume : volumes) {
        folders.push_back(
            Entry::folder(volume.title, [entries = volume.entries] { return entries; }));
    }
    return {"a Mac disc of " + text::counted(std::ssize(folders), "volume"), folders};
}

} // namespace

const Format formats::partition_map{"hfs", Role::disc, is_partition_map, open_partition_map};

} // namespace coverdisc
