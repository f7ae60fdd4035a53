// A CD-ROM's directories, each of which is read only when it is opened.

#include "formats/base/text.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/claims.hpp"
#include "formats/volumes/common/iso_record.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/sidecars.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc {
namespace {

using iso::Record;
using iso::sector_size;

constexpr std::uint64_t first_descriptor = 16 * sector_size;
enum Kind : unsigned { primary = 1, supplementary = 2, last = 255 };

/// One of a disc's trees of directories.
struct Hierarchy {
    Source disc;
    Extent root;
    bool is_joliet = false;
    std::string title;
};

struct Disc {
    Opening opening;
    Hierarchy hierarchy;
    Claims claims;
};

void read_records(const Hierarchy& hierarchy, Extent directory, std::vector<Record>& records) {
    for (std::uint64_t done = 0; done < directory.size; done += sector_size) {
        const Fields sector{hierarchy.disc, {directory.offset + done, sector_size}, "a directory"};
        if (done == 0 && !sector.has(32, {"\1\0", 2})) {
            sector.fail_at(0, "there should be a directory here, but it is damaged");
        }
        // No record crosses into the next sector.
        const std::size_t end = std::min(sector_size, directory.size - done);
        for (std::size_t at = 0; at < end && sector.u8(at) != 0; at += sector.u8(at)) {
            Record record = iso::read_record(hierarchy.disc, sector.part(at, sector.u8(at)),
                                             hierarchy.is_joliet);
            if (!record.is_hidden) {
                records.push_back(std::move(record));
            }
        }
    }
}

/// Judged by the first few directories, since records with and without extensions can be mixed.
bool is_extended(const Hierarchy& hierarchy) {
    constexpr std::size_t most_directories = 32;
    std::vector<Record> records{{.extent = hierarchy.root, .is_folder = true}};
    try {
        for (std::size_t i = 0, opened = 0;
             i < records.size() && opened < most_directories && !records[i].is_extended; ++i) {
            if (records[i].is_folder) {
                read_records(hierarchy, records[i].extent, records);
                ++opened;
            }
        }
    } catch (const InputError&) {
        return false;
    }
    return std::ranges::any_of(records, &Record::is_extended);
}

/// Takes the records of one fork, of which there are several if it is in pieces.
Fork take_fork(const Source& disc, std::span<const Record>& records) {
    std::vector<Extent> parts;
    std::uint64_t size = 0;
    for (bool goes_on = true; goes_on && !records.empty(); records = records.subspan(1)) {
        parts.push_back(records.front().extent);
        size += parts.back().size;
        goes_on = records.front().is_continued;
    }
    return {size, [disc, parts, size] { return disc.join(parts, size, "it"); }};
}

Entry take_file(const Source& disc, std::span<const Record>& records) {
    const Record* record = &records.front();
    Entry file = Entry::file(record->name);
    if (record->is_resource_fork) {
        file.resource = take_fork(disc, records);
    }
    if (!records.empty() && records.front().name == file.name && !records.front().is_folder &&
        !records.front().is_resource_fork) {
        record = &records.front();
        file.data = take_fork(disc, records);
    }
    file.finder = record->finder;
    file.modified = record->modified;
    if (record->stamp) {
        file.set_stamp(*record->stamp);
    }
    file.take_suffix_from_name();
    return file;
}

Entries list(const std::shared_ptr<Disc>& disc, Extent directory, Claims::Claimant by) {
    disc->claims.claim(directory.offset, by);
    std::vector<Record> all;
    disc->opening.salvage([&] { read_records(disc->hierarchy, directory, all); });

    Entries entries;
    for (std::span<const Record> records = all; !records.empty();) {
        const Record& record = records.front();
        if (!record.is_folder) {
            entries.push_back(take_file(disc->hierarchy.disc, records));
            continue;
        }
        const Claims::Claimant here{directory.offset, records.size()};
        entries.push_back(Entry::folder(
            record.name, [disc, inner = record.extent, here] { return list(disc, inner, here); }));
        entries.back().modified = record.modified;
        records = records.subspan(1);
    }
    return merge_sidecars(std::move(entries));
}

Hierarchy read_descriptor(const Source& disc, const Fields& descriptor, bool is_joliet) {
    if (descriptor.u16_le(128) != sector_size) {
        descriptor.fail_at(128, "its blocks are not of 2048 bytes, which is not supported");
    }
    const ByteView field = descriptor.bytes(40, 32);
    std::string title = is_joliet ? iso::joliet_text(field) : riscos::from_latin1(field);
    title.erase(title.find_last_not_of({" \0", 2}) + 1);
    return {disc, iso::read_record(disc, descriptor.part(156, 34), false).extent, is_joliet, title};
}

/// Joliet has the longer names, but only the primary tree has types and forks.
Hierarchy choose_hierarchy(const Opening& opening) {
    const Source& disc = opening.source;
    std::optional<Hierarchy> plain;
    std::optional<Hierarchy> joliet;
    for (std::uint64_t at = first_descriptor; disc.has(at + 1, "CD001"); at += sector_size) {
        const Fields descriptor{disc, {at, sector_size}, "a volume descriptor"};
        const unsigned kind = descriptor.u8(0);
        if (kind == primary && !plain) {
            plain = read_descriptor(disc, descriptor, false);
        } else if (kind == supplementary && descriptor.has(88, "%/")) {
            joliet = read_descriptor(disc, descriptor, true);
        } else if (kind == last) {
            break;
        }
    }
    if (!plain) {
        disc.fail_at(first_descriptor, "it has no primary volume descriptor");
    }
    if (joliet && !disc.has(joliet->root.offset + 32, {"\1\0", 2})) {
        opening.access.warn(disc.name(), "",
                            "its Joliet names are damaged, so the short ones are used");
        return *plain;
    }
    return joliet && !is_extended(*plain) ? *joliet : *plain;
}

bool is_iso_9660(const Source& source) {
    return source.has(first_descriptor + 1, "CD001");
}

Contents open_iso_9660(const Opening& opening) {
    const Hierarchy hierarchy = choose_hierarchy(opening);
    return {
        hierarchy.is_joliet ? "a Joliet CD-ROM" : "an ISO 9660 CD-ROM",
        list(std::make_shared<Disc>(Disc{opening, hierarchy}), hierarchy.root, Claims::the_disc),
        hierarchy.title};
}

} // namespace

const Format formats::iso_9660{"iso9660", Role::disc, is_iso_9660, open_iso_9660};

} // namespace coverdisc
