#include "formats/codecs/crc.hpp"
#include "formats/volumes/mac/mac_binary.hpp"
#include "formats/volumes/name_encoding.hpp"
#include "formats/volumes/writers/field_writer.hpp"
#include "formats/volumes/writers/new_attributes.hpp"
#include "formats/volumes/writers/new_names.hpp"
#include "formats/volumes/writers/writers.hpp"

namespace coverdisc {

std::vector<Source> mac_binary_parts(const Volume& folder, const Entry& file,
                                     const Access& access) {
    NewMembers members{{folder, file}};
    NewMember& member = members.front();
    member.open_forks();
    give_names(members, hfs_names(access.names), access);
    const mac::FinderInfo finder = finder_info_for(member, access);
    const MacDates dates = mac_dates_for(member, access);

    FieldWriter header{mac_binary_block_size};
    header.counted(1, member.name);
    header.bytes(65, finder.bytes);
    // The low byte of the Finder's flags has a place of its own, since version I wants a zero here.
    header.u8(74, 0);
    header.u8(101, finder.bytes[9]);
    header.u32_be(83, member.data.size());
    header.u32_be(87, member.resource.size());
    header.u32_be(91, dates.created);
    header.u32_be(95, dates.modified);
    // Version III, which a reader of version II can read.
    header.text(102, "mBIN");
    header.u8(106, finder_script_of(access.names));
    header.text(122, "\x82\x81");
    header.u16_be(124, codecs::crc_xmodem(ByteView{header.all()}.first(124)));

    std::vector<Source> parts{Source{header.all()}};
    for (const Source& fork : {member.data, member.resource}) {
        parts.push_back(fork);
        parts.emplace_back(
            Bytes(static_cast<std::size_t>(padded_for_mac_binary(fork.size()) - fork.size())));
    }
    return parts;
}

NewContainer write_mac_binary(const Volume& folder, const Entry& file, const Access& access) {
    return {joined(mac_binary_parts(folder, file, access)), "a MacBinary III file", 1};
}

} // namespace coverdisc
