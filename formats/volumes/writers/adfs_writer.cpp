// An ADFS E floppy: two copies of the map, the root directory, and then each object in one piece.

#include "formats/codecs/crc.hpp"
#include "formats/volumes/acorn/adfs_map.hpp"
#include "formats/volumes/writers/field_writer.hpp"
#include "formats/volumes/writers/new_attributes.hpp"
#include "formats/volumes/writers/new_names.hpp"
#include "formats/volumes/writers/writers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace coverdisc {
namespace {

constexpr std::string_view e_floppy = "an 800K ADFS E floppy";
constexpr std::size_t e_sector_size = 1024;
constexpr std::size_t e_sectors = 800;
constexpr std::size_t directory_size = 2048;
constexpr std::size_t most_in_directory = 77;
/// The map has a byte for each sector, and a fragment's id takes two.
constexpr std::size_t shortest_fragment = 2;
/// The maps and the root directory.
constexpr std::size_t system_sectors = 4;
constexpr std::size_t e_room = (e_sectors - system_sectors) * e_sector_size;
constexpr std::uint32_t first_fragment_id = 2;
constexpr std::uint32_t root_address = 0x203;
constexpr std::uint32_t empty_file_address = 1;

std::uint64_t sectors_for(const Entry& entry) {
    const std::uint64_t size = entry.is_folder ? directory_size : entry.data.size;
    return (size + e_sector_size - 1) / e_sector_size;
}

struct AdfsLayout {
    struct Home {
        std::uint32_t address = empty_file_address;
        std::uint64_t sector = 0;
    };

    /// Where each fragment starts, in order of id, and last where the free space does.
    std::vector<std::uint64_t> starts{0, system_sectors};
    std::map<const NewMember*, Home> homes;

    /// With `is_sharing`, files of one sector in the same directory go two to a fragment.
    AdfsLayout(const NewMembers& members, bool is_sharing) {
        std::map<std::size_t, Home> spare_by_folder;
        for (const NewMember& member : members) {
            const std::uint64_t sectors = sectors_for(member.entry);
            Home& home = homes[&member];
            if (sectors == 1 && spare_by_folder.contains(member.parent)) {
                home = spare_by_folder.extract(member.parent).mapped();
            } else if (sectors > 0) {
                const auto id = static_cast<std::uint32_t>(first_fragment_id + starts.size() - 1);
                home = {id << 8, starts.back()};
                starts.push_back(home.sector + std::max<std::uint64_t>(sectors, shortest_fragment));
                if (is_sharing && sectors == 1) {
                    // The low byte of an address is a sector of its fragment, from 1.
                    ++home.address;
                    spare_by_folder[member.parent] = {home.address + 1, home.sector + 1};
                }
            }
        }
    }

    bool fits() const { return starts.back() <= e_sectors; }
};

/// A name that does not fill its field ends with a CR.
void put_name(FieldWriter& out, std::size_t at, std::size_t field_size, const Bytes& name) {
    out.bytes(at, name);
    if (name.size() < field_size) {
        out.u8(at + name.size(), '\r');
    }
}

void report_lost_mac_attributes(const NewMember& member, const Access& access) {
    if (has_mac_attributes(member.entry)) {
        access.warn(
            member.path(), "",
            fmt::format("its {}Mac type and creator are not kept; a .dsk or a .zip keeps them",
                        member.resource.size() == 0 ? "" : "resource fork, "));
    }
}

Bytes make_directory(const Bytes& name, std::uint32_t parent, std::vector<NewMember*> members,
                     const AdfsLayout& layout, const Access& access) {
    constexpr unsigned owner_may_read_and_write = 3;
    constexpr unsigned is_directory = 8;
    const NameRules names = adfs_names();
    std::ranges::sort(members, {},
                      [&](const NewMember* member) { return names.sort_key(member->name); });
    FieldWriter out{directory_size};
    std::size_t at = 5;
    for (const NewMember* member : members) {
        const bool is_folder = member->entry.is_folder;
        const riscos::Stamp stamp = stamp_for(*member, acorn_type_by_content(*member), access);
        report_lost_mac_attributes(*member, access);
        put_name(out, at, 10, member->name);
        out.u32_le(at + 10, stamp.load);
        out.u32_le(at + 14, stamp.exec);
        out.u32_le(at + 18, is_folder ? directory_size : member->data.size());
        out.u24_le(at + 22, layout.homes.at(member).address);
        out.u8(at + 25, is_folder ? is_directory : owner_may_read_and_write);
        at += 26;
    }
    out.text(1, "Nick");
    out.u24_le(0x7DA, parent);
    put_name(out, 0x7DD, 19, name);
    put_name(out, 0x7F0, 10, name);
    out.text(0x7FB, "Nick");
    out.u8(0x7FF, adfs::directory_check(out.fields(), at, 0x7D7));
    return out.all();
}

Bytes make_map(Bytes title, std::uint32_t disc_id, std::vector<std::uint64_t> starts) {
    using namespace std::literals;
    constexpr std::size_t fragments_at = 64;
    constexpr unsigned last_bit = 0x80;
    FieldWriter out{e_sector_size};
    out.u8(3, 0xFF);
    // Sector size, sectors on a track, heads, density, id length, bytes for a bit, skew, boot
    // option, lowest sector, zones and spare bits.
    out.text(4, "\x0A\x05\x02\x02\x0F\x07\x01\x00\x00\x01\x20\x05"sv);
    out.u32_le(16, root_address);
    out.u32_le(20, e_sectors * e_sector_size);
    out.u16_le(24, disc_id);
    title.resize(10, ' ');
    out.bytes(26, title);

    std::uint64_t free_link = 0;
    if (starts.back() + shortest_fragment > e_sectors) {
        starts.back() = e_sectors;
    } else {
        free_link = 8 * (fragments_at + starts.back() - 1);
        out.u8(fragments_at + e_sectors - 1, last_bit);
    }
    out.u16_le(1, 0x8000 | free_link);
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        const auto last = static_cast<std::size_t>(fragments_at + starts[i + 1] - 1);
        out.u16_le(static_cast<std::size_t>(fragments_at + starts[i]), first_fragment_id + i);
        out.u8(last, out.all()[last] | last_bit);
    }
    out.u8(0, adfs::zone_check(out.fields()));
    return out.all();
}

/// Sharing is left until it is needed, since a file that shares must move before it can grow.
AdfsLayout lay_out_adfs(const Volume& root, const NewMembers& members) {
    AdfsLayout layout{members, false};
    if (!layout.fits()) {
        layout = {members, true};
    }
    if (!layout.fits()) {
        refuse_as_too_large(root, (layout.starts.back() - system_sectors) * e_sector_size, e_room,
                            e_floppy);
    }
    return layout;
}

void refuse_full_directories(NewMembers& members) {
    for (const std::vector<NewMember*>& inside : by_folder(members)) {
        if (inside.size() > most_in_directory) {
            throw InputError(inside.front()->folder.path(), "",
                             fmt::format("it does not fit: it holds {} files and folders, and an "
                                         "ADFS directory has room for {}",
                                         inside.size(), most_in_directory));
        }
    }
}

} // namespace

NewContainer write_adfs_floppy(const Volume& folder, const Access& access) {
    NewMembers members = list_members(folder, access);
    // What cannot fit is refused before any of it is read.
    lay_out_adfs(folder, members);
    refuse_full_directories(members);
    load_members(members, access);
    give_names(members, adfs_names(), access);
    const AdfsLayout layout = lay_out_adfs(folder, members);

    const std::string& name = folder.name();
    Bytes title = nearest_name(name.substr(name.starts_with('!') ? 1 : 0), adfs_names(), 10);
    title.resize(std::max<std::size_t>(title.size(), 2), '_');

    const auto folders = by_folder(members);
    std::vector<std::uint32_t> folder_addresses{root_address};
    FieldWriter disc{e_sectors * e_sector_size};
    disc.bytes(2 * e_sector_size, make_directory(title, root_address, folders[0], layout, access));
    for (const NewMember& member : members) {
        const AdfsLayout::Home home = layout.homes.at(&member);
        const auto at = static_cast<std::size_t>(home.sector * e_sector_size);
        if (member.entry.is_folder) {
            folder_addresses.push_back(home.address);
            disc.bytes(at, make_directory(member.name, folder_addresses[member.parent],
                                          folders[member.number], layout, access));
        } else {
            disc.bytes(at, member.data.read());
        }
    }
    // RISC OS tells discs apart by their ids and names.
    const Bytes map = make_map(title, codecs::crc_32(disc.all()), layout.starts);
    disc.bytes(0, map);
    disc.bytes(e_sector_size, map);
    return {disc.all(), std::string{e_floppy}, count_files(members)};
}

} // namespace coverdisc
