#include "formats/volumes/common/iso_directory.hpp"

#include "formats/volumes/common/zisofs.hpp"
#include "formats/volumes/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::iso {
namespace {

std::vector<Extent>& pieces_for(const Record& record, Member& member) {
    return record.is_resource_fork ? member.resource : member.data;
}

/// `goes_on` is whether the record before said that this one continues it.
void add_record(const Record& record, bool goes_on, std::vector<Member>& members) {
    const bool is_other_fork = !members.empty() && !members.back().record.is_folder &&
                               members.back().record.name == record.name &&
                               pieces_for(record, members.back()).empty();
    if (record.is_folder || (!goes_on && !is_other_fork)) {
        members.push_back({record});
    } else if (is_other_fork && !record.is_resource_fork) {
        members.back().record = record;
    }
    pieces_for(record, members.back()).push_back(record.extent);
}

Fork join_pieces(const std::shared_ptr<const Sessions>& disc, const std::vector<Extent>& pieces) {
    std::uint64_t size = 0;
    for (const Extent& piece : pieces) {
        size += piece.size;
    }
    return {size, [disc, pieces, size] {
                std::vector<Extent> parts = pieces;
                for (Extent& part : parts) {
                    part = disc->in_image(part);
                }
                return disc->image().join(parts, size, "it");
            }};
}

} // namespace

void read_directory(const Hierarchy& hierarchy, Extent directory, std::vector<Member>& members) {
    bool goes_on = false;
    for (std::uint64_t done = 0; done < directory.size; done += sector_size) {
        const Fields sector =
            hierarchy.sessions->read({directory.offset + done, sector_size}, "a directory");
        if (done == 0 && !sector.has(32, {"\1\0", 2})) {
            sector.fail_at(0, "there should be a directory here, but it is damaged");
        }
        // No record crosses into the next sector.
        const std::uint64_t end = std::min(sector_size, directory.size - done);
        for (std::size_t at = 0; at < end && sector.u8(at) != 0; at += sector.u8(at)) {
            const Record record = read_record(hierarchy, sector.part(at, sector.u8(at)));
            if (!record.is_hidden) {
                add_record(record, goes_on, members);
                goes_on = record.is_continued && !record.is_folder;
            }
        }
    }
}

Entry to_entry(const Hierarchy& hierarchy, const Member& member) {
    const Record& record = member.record;
    Entry file = Entry::file(record.name);
    file.data = join_pieces(hierarchy.sessions, member.data);
    file.resource = join_pieces(hierarchy.sessions, member.resource);
    if (!record.unsupported.empty()) {
        file.data.open = [how = record.unsupported]() -> Source {
            refuse(fmt::format("it is {}, which is not supported", how));
        };
    } else if (record.zisofs_size) {
        file.data = zisofs_fork(file.data, *record.zisofs_size);
    }
    file.finder = record.finder;
    file.modified = record.modified;
    // A long name may repeat the type that an ARCHIMEDES block gives.
    if (!record.stamp || riscos::split_suffix(file.name).type == record.stamp->type()) {
        file.take_suffix_from_name();
    }
    if (record.stamp) {
        file.set_stamp(*record.stamp);
    }
    return file;
}

} // namespace coverdisc::iso
