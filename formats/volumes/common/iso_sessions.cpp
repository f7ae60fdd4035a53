#include "formats/volumes/common/iso_sessions.hpp"

#include "formats/base/findings.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace coverdisc::iso {
namespace {

constexpr std::size_t most_descriptors = 64;
constexpr std::size_t most_sessions = 99;
/// Each may cost a search of the rest of the image.
constexpr std::size_t most_false_starts = 8;
/// The gap after a CD's first session is of 11,400 sectors, and a DVD's is a few times that.
constexpr std::uint64_t longest_gap = 65'536 * sector_size;
/// A CD-R ends each track with two sectors that may read as anything.
constexpr int run_out_sectors = 2;

} // namespace

std::optional<Descriptor> Descriptor::read(const Source& image, std::uint64_t at) {
    const bool is_iso = image.has(at + 1, "CD001");
    if (!is_iso && !image.has(at + 9, "CDROM\1")) {
        return std::nullopt;
    }
    return Descriptor{{image, {at, image.clip({at, sector_size}).size()}, "a volume descriptor"},
                      !is_iso};
}

std::vector<Descriptor> read_descriptors(const Source& track) {
    std::vector<Descriptor> descriptors;
    while (descriptors.size() < most_descriptors) {
        const auto next =
            Descriptor::read(track, first_descriptor + descriptors.size() * sector_size);
        if (!next || next->kind() == Descriptor::last) {
            break;
        }
        descriptors.push_back(*next);
    }
    return descriptors;
}

std::optional<Descriptor> primary_descriptor(const Source& track) {
    for (const Descriptor& descriptor : read_descriptors(track)) {
        if (descriptor.kind() == Descriptor::primary) {
            return descriptor;
        }
    }
    return std::nullopt;
}

std::optional<std::uint64_t> session_address(const Source& track) {
    const auto descriptor = primary_descriptor(track);
    if (!descriptor) {
        return std::nullopt;
    }
    const Fields root = descriptor->root();
    const std::uint64_t address = (std::uint64_t{root.u32_le(2)} + root.u8(1)) * sector_size;
    // A directory's first record is named with a zero byte, and has the directory's own address.
    const auto is_root = [&](std::uint64_t at) {
        return track.has(at + 32, {"\1\0", 2}) &&
               Fields{track, {at + 2, 4}, "a record"}.u32_le(0) == root.u32_le(2);
    };
    if (is_root(address)) {
        return 0;
    }
    for (std::uint64_t at = first_descriptor; at < std::min(address, track.size());
         at += sector_size) {
        if (is_root(at)) {
            return address - at;
        }
    }
    return std::nullopt;
}

Sessions::Sessions(Source whole)
    : image_(std::move(whole)), sessions_{{session_address(image_).value_or(0), 0}} {
    for (auto next = find_next(); next && count() < most_sessions; next = find_next()) {
        sessions_.push_back(*next);
    }
}

std::optional<Sessions::Session> Sessions::find_next() {
    const Session current = sessions_.back();
    const auto descriptor = primary_descriptor(last());
    if (!descriptor) {
        return std::nullopt;
    }
    // Some programs count a volume's size from the start of the disc, but genisoimage counts it
    // from the start of the session.
    const std::uint64_t size = descriptor->volume_size();
    const std::uint64_t least_size = size > current.address ? size - current.address : size;
    const std::uint64_t latest_end = current.offset + size;
    const std::uint64_t stop = std::min(image_.size(), latest_end + longest_gap);
    const Bytes blank(sector_size);
    int sectors_in_use = 0;
    std::size_t tries = 0;
    for (std::uint64_t at = current.offset + std::max(least_size, 2 * first_descriptor);
         at + sector_size <= stop && tries < most_false_starts; at += sector_size) {
        if (image_.clip({at, sector_size}).read() == blank) {
            continue;
        }
        sectors_in_use += at >= latest_end ? 1 : 0;
        const auto candidate = Descriptor::read(image_, at);
        if (candidate && candidate->kind() == Descriptor::primary) {
            const std::uint64_t start = at - first_descriptor;
            const auto address = session_address(image_.clip({start, image_.size()}));
            // One at address 0 is another disc's image, which may be a file on this disc.
            if (address && *address >= current.address + (start - current.offset)) {
                return Session{*address, start};
            }
            ++tries;
        }
    }
    has_more_data_ = sectors_in_use > run_out_sectors;
    return std::nullopt;
}

Source Sessions::last() const {
    return image_.clip({sessions_.back().offset, image_.size()});
}

Extent Sessions::in_image(Extent addresses) const {
    if (addresses.size == 0) {
        return {};
    }
    const auto next = std::ranges::upper_bound(sessions_, addresses.offset, {}, &Session::address);
    if (next == sessions_.begin()) {
        throw InputError(image_.name(), "",
                         "it is in an earlier session of the CD, which this image does not have");
    }
    const Session& session = *std::prev(next);
    const std::uint64_t offset = session.offset + (addresses.offset - session.address);
    if (next != sessions_.end() && offset + addresses.size > next->offset) {
        throw InputError(image_.name(), "", "it is in a part of the CD that this image leaves out");
    }
    return {offset, addresses.size};
}

Fields Sessions::read(Extent addresses, std::string_view what) const {
    return {image_, in_image(addresses), what};
}

} // namespace coverdisc::iso
