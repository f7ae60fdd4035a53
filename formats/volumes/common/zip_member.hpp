#pragma once

#include "formats/volumes/entry.hpp"
#include "formats/volumes/fields.hpp"

#include <string>

namespace coverdisc::zip {

/// What a header, central or local, says about a member.
struct Member {
    std::string path;
    unsigned flags = 0;
    unsigned method = 0;
    std::uint32_t crc = 0;
    std::uint64_t packed_size = 0;
    std::uint64_t size = 0;
    std::uint64_t local_header = 0;
    std::optional<Time> modified;
    std::optional<riscos::Stamp> stamp;
};

inline constexpr std::string_view local_signature = "PK\3\4";
inline constexpr std::size_t local_header_size = 30;

/// `shared` is the 26 bytes that both kinds of header have, from the version needed onwards.
Member read_member(const Fields& shared, ByteView name, const Fields& extra,
                   std::uint64_t local_header, bool is_from_dos);

/// Where the packed data starts, given where the local header does.
std::uint64_t data_offset(const Source& archive, std::uint64_t local_header);

Source unpack(const Source& archive, const Member& member);

} // namespace coverdisc::zip
