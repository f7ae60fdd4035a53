// Acorn's floppy discs: a map and directories, each of which comes in several kinds.

#include "formats/volumes/acorn/adfs_map.hpp"
#include "formats/volumes/claims.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {
namespace {

struct Disc {
    Opening opening;
    adfs::Map map;
    Claims claims;
};

Entries list(const std::shared_ptr<Disc>& disc, const std::string& name, std::uint32_t address,
             Claims::Claimant by) {
    disc->claims.claim(address, by);
    adfs::Directory directory = read_directory(disc->map.fetch, address, disc->map.directories);
    if (!directory.passes_check) {
        disc->opening.access.warn(disc->opening.source.name(), "directory " + name,
                                  "it fails its checksum, so its entries may be wrong");
    }
    Entries entries;
    for (adfs::Directory::Object& object : directory.objects) {
        Entry& entry = object.entry;
        if (entry.is_folder) {
            entry.contents = [disc, path = name + '.' + entry.name, at = object.address,
                              here = Claims::Claimant{address, entries.size()}] {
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

bool is_adfs(const Source& source) {
    return adfs::has_old_map(source) || adfs::has_new_map(source);
}

Contents open_adfs(const Opening& opening) {
    const adfs::Map map = adfs::has_new_map(opening.source) ? adfs::read_new_map(opening)
                                                            : adfs::read_old_map(opening);
    return {fmt::format("an ADFS {} disc", map.shape),
            list(std::make_shared<Disc>(Disc{opening, map}), "$", map.root, Claims::the_disc),
            map.title};
}

} // namespace

const Format formats::adfs{"adfs", Role::disc, is_adfs, open_adfs};

} // namespace coverdisc
