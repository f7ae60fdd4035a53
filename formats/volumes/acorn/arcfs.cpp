// ArcFS: a table of entries, in which a directory's contents follow it up to an end mark.

#include "formats/volumes/acorn/arc_member.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/name_encoding.hpp"
#include "formats/volumes/tree.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc {
namespace {

constexpr std::size_t arcfs_header_size = 96;
constexpr std::size_t entry_size = 36;
constexpr unsigned end_of_directory = 0;
constexpr unsigned deleted = 1;
constexpr std::uint32_t directory_bit = 1U << 31;

/// Without its password, a member fails its checksum or cannot be expanded. But one that has no
/// checksum and is not compressed simply gives the wrong bytes.
bool would_reveal_password(const ArcMember& member) {
    return member.crc || member.method > ArcMember::packed || member.extent.size < member.size;
}

void read_table(const Opening& opening, Tree& tree, std::vector<ArcMember>& members) {
    const Fields header{opening.source, {0, arcfs_header_size}, "the header"};
    const std::uint64_t end = arcfs_header_size + std::uint64_t{header.u32_le(8)};
    std::vector<Tree::Folder> within{Tree::root};
    for (std::uint64_t at = arcfs_header_size; at + entry_size <= end && !within.empty();
         at += entry_size) {
        const Fields fields{opening.source, {at, entry_size}, "an entry in the table"};
        if (fields.u8(0) == end_of_directory) {
            within.pop_back();
            continue;
        }
        if (fields.u8(0) == deleted) {
            continue;
        }
        Entry entry = Entry::file(acorn_name(fields.bytes(1, 11), opening.access.names));
        entry.is_folder = (fields.u32_le(32) & directory_bit) != 0;
        entry.set_stamp({fields.u32_le(16), fields.u32_le(20)});
        if (entry.is_folder) {
            within.push_back(tree.add(within.back(), std::move(entry)));
            continue;
        }
        const std::uint32_t crc = fields.u16_le(26);
        const ArcMember member{
            .method = fields.u8(0) & 0x7F,
            .extent = {std::uint64_t{header.u32_le(12)} + fields.u32_le(32), fields.u32_le(28)},
            .size = fields.u32_le(12),
            .crc = crc == 0 ? std::nullopt : std::optional{crc}, // Often none was recorded.
            .widest = static_cast<int>(fields.u8(25))};
        if (!member.crc && member.size > 0 && !opening.access.password.empty()) {
            opening.access.warn(
                opening.source.name(), entry.name,
                "it has no checksum, so it cannot be told whether the password suits it");
        }
        if (member.size > 0) {
            members.push_back(member);
        }
        entry.data = member.fork(opening.source, opening.access.password);
        tree.add(within.back(), std::move(entry));
    }
}

bool is_arcfs(const Source& source) {
    return source.has(0, {"Archive\0", 8});
}

Contents open_arcfs(const Opening& opening) {
    Tree tree;
    std::vector<ArcMember> members;
    opening.salvage([&] { read_table(opening, tree, members); });
    if (opening.access.password.empty() && !members.empty() &&
        std::ranges::none_of(members, would_reveal_password)) {
        opening.access.warn(opening.source.name(), "",
                            "it has no checksums, so nothing in it could be verified; if its files "
                            "look like rubbish, it may need a --password");
    }
    return {"an ArcFS archive", std::move(tree).take()};
}

} // namespace

const Format formats::arcfs{"arcfs", Role::archive, is_arcfs, open_arcfs};

} // namespace coverdisc
