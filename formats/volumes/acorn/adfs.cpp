// Acorn's floppy and hard discs: a map and directories, each of which comes in several kinds.

#include "formats/volumes/acorn/adfs_map.hpp"
#include "formats/volumes/directory_owners.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {
namespace {

struct Disc {
    Opening opening;
    adfs::Map map;
    DirectoryOwners owners;
};

Entries list(const std::shared_ptr<Disc>& disc, const std::string& name, std::uint32_t address,
             DirectoryOwners::Owner by) {
    disc->owners.claim(address, by);
    adfs::Directory directory =
        read_directory(disc->map.fetch, address, disc->map.directories, disc->opening.access.names);
    if (!directory.passes_check) {
        disc->opening.access.warn(disc->opening.source.name(), "directory " + name,
                                  "it fails its checksum, so its entries may be wrong");
    }
    Entries entries;
    for (adfs::Directory::Object& object : directory.objects) {
        Entry& entry = object.entry;
        if (entry.is_folder) {
            entry.contents = [disc, path = name + '.' + entry.name, at = object.address,
                              here = DirectoryOwners::Owner{address, entries.size()}] {
                return list(disc, path, at, here);
            };
        } else {
            entry.data.open = [disc, at = object.address, size = entry.data.size] {
                return disc->map.fetch(at, size);
            };
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

/// Many emulators' hard disc images have an unused sector ahead of the disc's first.
Source without_lead(const Source& image) {
    for (const Source& disc : {image, image.clip({512, image.size()})}) {
        if (adfs::has_new_map(disc) || adfs::has_whole_old_root(disc)) {
            return disc;
        }
    }
    return image;
}

bool is_adfs(const Source& image) {
    const Source disc = without_lead(image);
    return adfs::has_old_map(disc) || adfs::has_new_map(disc);
}

Contents open_adfs(const Opening& image) {
    Opening opening = image;
    opening.source = without_lead(image.source);
    const adfs::Map map = adfs::has_new_map(opening.source) ? adfs::read_new_map(opening)
                                                            : adfs::read_old_map(opening);
    return {
        fmt::format("an ADFS {} disc", map.shape),
        list(std::make_shared<Disc>(Disc{opening, map}), "$", map.root, DirectoryOwners::the_disc),
        map.title, map.coverage};
}

} // namespace

const Format formats::adfs{"adfs", Role::disc, is_adfs, open_adfs};

} // namespace coverdisc
