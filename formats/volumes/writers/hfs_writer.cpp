// An HFS floppy: an empty extents file, the catalogue, and then each fork in one piece.

#include "formats/volumes/name_encoding.hpp"
#include "formats/volumes/writers/field_writer.hpp"
#include "formats/volumes/writers/hfs_tree_writer.hpp"
#include "formats/volumes/writers/new_attributes.hpp"
#include "formats/volumes/writers/new_names.hpp"
#include "formats/volumes/writers/writers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace coverdisc {
namespace {

constexpr std::size_t hfs_block_size = 512;
constexpr std::size_t master_sector = 2;
constexpr std::size_t bitmap_sector = 3;
constexpr std::size_t first_block_sector = 4;
constexpr std::size_t above_root_id = 1;
constexpr std::size_t hfs_root_id = 2;
constexpr std::size_t first_free_id = 16;
constexpr std::size_t longest_title = 27;
constexpr std::size_t longest_extents_key = 7;
constexpr std::size_t longest_catalogue_key = 37;

struct HfsFloppy {
    std::string_view description;
    std::size_t sectors;
    /// What each B-tree has on a blank disc, and grows by.
    std::size_t tree_blocks;

    /// The last two sectors are for a copy of the master block, and for nothing.
    std::size_t blocks() const { return sectors - first_block_sector - 2; }
};

constexpr std::array hfs_floppies{HfsFloppy{"an 800K HFS floppy", 1600, 12},
                                  HfsFloppy{"a 1440K HFS floppy", 2880, 22}};

std::uint64_t blocks_for(std::uint64_t size) {
    return (size + hfs_block_size - 1) / hfs_block_size;
}

std::uint64_t blocks_of_forks(const NewMembers& members) {
    std::uint64_t blocks = 0;
    for (const NewMember& member : members) {
        blocks += blocks_for(member.entry.data.size) + blocks_for(member.entry.resource.size);
    }
    return blocks;
}

/// The Finder then finds the icon a place, as it does for a file that has just been copied.
mac::FinderInfo without_place(mac::FinderInfo info) {
    constexpr std::uint8_t has_been_placed = 1;
    info.bytes[8] &= ~has_been_placed;
    return mac::FinderInfo::from(ByteView{info.bytes}.first(10));
}

class HfsWriter {
public:
    HfsWriter(NewMembers members, Bytes title, unsigned script)
        : members_(std::move(members)), folders_(by_folder(members_)), title_(std::move(title)),
          script_(script), date_(latest_date(members_).value_or(Time{}).to_mac().value_or(0)) {}

    /// `access` hears of each member once, so only the catalogue that is kept should be given it.
    Bytes catalogue(std::size_t first_block, std::size_t least_nodes, const Access& access) {
        records_.clear();
        add_folder(above_root_id, title_, 0, {date_, date_});
        std::size_t next_block = first_block;
        std::size_t next_id = first_free_id + folders_.size() - 1;
        for (const NewMember& member : members_) {
            const MacDates dates = mac_dates_for(member, access);
            if (member.entry.is_folder) {
                add_folder(folder_id(member.parent), member.name, member.number, dates);
                continue;
            }
            FieldWriter file{102};
            file.u8(0, 2);
            file.bytes(4, without_place(finder_info_for(member, access)).bytes);
            file.u32_be(20, next_id++);
            put_fork(file, 26, 74, member.data.size(), next_block);
            put_fork(file, 36, 86, member.resource.size(), next_block);
            file.u32_be(44, dates.created);
            file.u32_be(48, dates.modified);
            file.u8(64, script_);
            add_record(folder_id(member.parent), member.name, file);
        }
        std::vector<hfs::TreeRecord> in_order;
        in_order.reserve(records_.size());
        for (auto& item : records_) {
            in_order.push_back(std::move(item.second));
        }
        return hfs::write_tree(in_order, longest_catalogue_key, least_nodes);
    }

    Bytes image(const HfsFloppy& floppy, std::size_t catalogue_blocks, const Access& access) {
        FieldWriter disc{floppy.sectors * hfs_block_size};
        std::size_t used = 0;
        const auto append = [&](ByteView fork) {
            disc.bytes((first_block_sector + used) * hfs_block_size, fork);
            used += static_cast<std::size_t>(blocks_for(fork.size()));
        };
        append(hfs::write_tree({}, longest_extents_key, floppy.tree_blocks));
        append(catalogue(floppy.tree_blocks + catalogue_blocks, catalogue_blocks, access));
        for (const NewMember& member : members_) {
            append(member.data.read());
            append(member.resource.read());
        }
        const Bytes master = master_block(floppy, catalogue_blocks, used);
        disc.bytes(master_sector * hfs_block_size, master);
        disc.bytes((floppy.sectors - 2) * hfs_block_size, master);
        disc.leading_bits(bitmap_sector * hfs_block_size, used);
        return disc.all();
    }

private:
    static std::size_t folder_id(std::size_t number) {
        return number == 0 ? hfs_root_id : first_free_id + number - 1;
    }

    static void put_fork(FieldWriter& file, std::size_t size_at, std::size_t extent_at,
                         std::uint64_t size, std::size_t& next_block) {
        const auto blocks = static_cast<std::size_t>(blocks_for(size));
        file.u32_be(size_at, size);
        file.u32_be(size_at + 4, blocks * hfs_block_size);
        file.u16_be(extent_at, blocks == 0 ? 0 : next_block);
        file.u16_be(extent_at + 2, blocks);
        next_block += blocks;
    }

    void add_record(std::size_t parent, const Bytes& name, const FieldWriter& data) {
        FieldWriter key{6 + name.size()};
        key.u32_be(1, parent);
        key.counted(5, name);
        records_[{parent, sort_key_(name)}] = {key.all(), data.all()};
    }

    /// Each has a second record, its thread, by which it is found from its id.
    void add_folder(std::size_t parent, const Bytes& name, std::size_t number, MacDates dates) {
        FieldWriter folder{70};
        folder.u8(0, 1);
        folder.u16_be(4, folders_[number].size());
        folder.u32_be(6, folder_id(number));
        folder.u32_be(10, dates.created);
        folder.u32_be(14, dates.modified);
        folder.u8(46, script_);
        add_record(parent, name, folder);

        FieldWriter thread{46};
        thread.u8(0, 3);
        thread.u32_be(10, parent);
        thread.counted(14, name);
        add_record(folder_id(number), {}, thread);
    }

    Bytes master_block(const HfsFloppy& floppy, std::size_t catalogue_blocks,
                       std::size_t used) const {
        constexpr unsigned was_put_away = 0x100;
        const auto folders_in_root = static_cast<std::size_t>(std::ranges::count_if(
            folders_[0], [](const NewMember* member) { return member->entry.is_folder; }));
        FieldWriter out{hfs_block_size};
        out.text(0, "BD");
        out.u32_be(2, date_);
        out.u32_be(6, date_);
        out.u16_be(10, was_put_away);
        out.u16_be(12, folders_[0].size() - folders_in_root);
        out.u16_be(14, bitmap_sector);
        out.u16_be(18, floppy.blocks());
        out.u32_be(20, hfs_block_size);
        out.u32_be(24, 4 * hfs_block_size);
        out.u16_be(28, first_block_sector);
        out.u32_be(30, first_free_id + members_.size());
        out.u16_be(34, floppy.blocks() - used);
        out.counted(36, title_);
        out.u32_be(74, floppy.tree_blocks * hfs_block_size);
        out.u32_be(78, floppy.tree_blocks * hfs_block_size);
        out.u16_be(82, folders_in_root);
        out.u32_be(84, count_files(members_));
        out.u32_be(88, folders_.size() - 1);
        out.u32_be(130, floppy.tree_blocks * hfs_block_size);
        out.u16_be(136, floppy.tree_blocks);
        out.u32_be(146, catalogue_blocks * hfs_block_size);
        out.u16_be(150, floppy.tree_blocks);
        out.u16_be(152, catalogue_blocks);
        return out.all();
    }

    NewMembers members_;
    std::vector<std::vector<NewMember*>> folders_;
    Bytes title_;
    Bytes (*sort_key_)(ByteView name) = hfs_names().sort_key;
    unsigned script_; ///< Of the names, as the Finder records it.
    std::uint32_t date_;
    /// By parent and name.
    std::map<std::pair<std::size_t, Bytes>, hfs::TreeRecord> records_;
};

[[noreturn]] void refuse_for_hfs(const Volume& root, std::uint64_t blocks) {
    const HfsFloppy& largest = hfs_floppies.back();
    refuse_as_too_large(root, blocks * hfs_block_size,
                        (largest.blocks() - largest.tree_blocks) * hfs_block_size,
                        largest.description);
}

} // namespace

NewContainer write_hfs_floppy(const Volume& folder, const Access& access) {
    NewMembers members = list_members(folder, access);
    // What cannot fit is refused before any of it is read. A node has at most four members.
    if (const std::uint64_t least = blocks_of_forks(members) + members.size() / 4;
        least > hfs_floppies.back().blocks()) {
        refuse_for_hfs(folder, least);
    }
    load_members(members, access);
    const NameRules names = hfs_names(access.names);
    give_names(members, names, access);
    const std::uint64_t forks = blocks_of_forks(members);
    const std::size_t files = count_files(members);

    HfsWriter writer{std::move(members), nearest_name(folder.name(), names, longest_title),
                     finder_script_of(access.names)};
    const std::size_t nodes = writer.catalogue(0, 0, {}).size() / hfs::tree_node_size;
    if (nodes > hfs::most_tree_nodes) {
        throw InputError(folder.path(), "",
                         "it does not fit: it has too many files for a floppy's catalogue");
    }
    for (const HfsFloppy& floppy : hfs_floppies) {
        if (const std::uint64_t needed = floppy.tree_blocks + nodes + forks;
            needed <= floppy.blocks()) {
            // The Finder adds a Desktop file, so the catalogue is given nodes to spare.
            const auto spare = static_cast<std::size_t>(std::min<std::uint64_t>(
                {floppy.tree_blocks, floppy.blocks() - needed, hfs::most_tree_nodes - nodes}));
            return {writer.image(floppy, nodes + spare, access), std::string{floppy.description},
                    files};
        }
    }
    refuse_for_hfs(folder, nodes + forks);
}

} // namespace coverdisc
