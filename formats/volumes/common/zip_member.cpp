#include "formats/volumes/common/zip_member.hpp"

#include "formats/base/text.hpp"
#include "formats/codecs/codecs.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/unpacking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace coverdisc::zip {
namespace {

enum Flag : unsigned { encrypted = 1, large_window = 2, literal_tree = 4, utf8_name = 1 << 11 };
enum Method : unsigned { stored = 0, shrunk = 1, imploded = 6, deflated = 8 };
enum ExtraId : unsigned { zip64_id = 1, acorn_id = 0x4341, time_id = 0x5455 };

/// Stands for a number that is in the Zip64 field instead.
constexpr std::uint32_t too_large = 0xFFFF'FFFF;

std::string from_dos_code_page(ByteView name) {
    constexpr std::u32string_view upper_half = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                               U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                               U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                               U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
    static_assert(upper_half.size() == 128);
    std::u32string characters;
    for (const std::uint8_t code : name) {
        characters += code < 128 ? char32_t{code} : upper_half[code - 128];
    }
    return text::encode(characters);
}

void read_extra(unsigned id, const Fields& field, Member& member) {
    if (id == acorn_id && field.size() >= 12 && field.has(0, "ARC0")) {
        member.stamp = {field.u32_le(4), field.u32_le(8)};
    } else if (id == time_id && field.size() >= 5 && (field.u8(0) & 1) != 0) {
        member.modified = Time::from_unix(static_cast<std::int32_t>(field.u32_le(1)));
    } else if (id == zip64_id) {
        std::size_t at = 0;
        for (std::uint64_t* number : {&member.size, &member.packed_size, &member.local_header}) {
            if (*number == too_large) {
                *number = field.u64_le(at);
                at += 8;
            }
        }
    }
}

Bytes explode(ByteView packed, const Member& member) {
    codecs::Implosion how{(member.flags & large_window) != 0, (member.flags & literal_tree) != 0};
    how.shortest_match = how.has_literal_tree ? 3 : 2;
    Bytes bytes = codecs::explode(packed, member.size, how);
    if (how.has_large_window != how.has_literal_tree && codecs::crc_32(bytes) != member.crc) {
        // Some early releases of PKZIP went by the other flag.
        how.shortest_match = how.has_large_window ? 3 : 2;
        return codecs::explode(packed, member.size, how);
    }
    return bytes;
}

Bytes decode(Bytes packed, const Member& member) {
    static const std::map<unsigned, std::string_view> others{
        {2, "reduce"}, {3, "reduce"}, {4, "reduce"},     {5, "reduce"}, {9, "Deflate64"},
        {12, "bzip2"}, {14, "LZMA"},  {93, "Zstandard"}, {95, "xz"},    {98, "PPMd"}};
    switch (member.method) {
    case stored:
        return packed;
    case shrunk:
        return codecs::unshrink(packed, member.size);
    case imploded:
        return explode(packed, member);
    case deflated:
        return codecs::inflate(packed, member.size);
    default:
        const auto name = others.find(member.method);
        refuse(fmt::format("it is packed by zip's method {} ({}), which is not supported; unar may "
                           "unpack it",
                           member.method, name == others.end() ? "unknown" : name->second));
    }
}

} // namespace

Member read_member(const Fields& shared, ByteView name, const Fields& extra,
                   std::uint64_t local_header, bool is_from_dos) {
    Member member{.flags = shared.u16_le(2),
                  .method = shared.u16_le(4),
                  .crc = shared.u32_le(10),
                  .packed_size = shared.u32_le(14),
                  .size = shared.u32_le(18),
                  .local_header = local_header,
                  .modified = Time::from_dos(shared.u16_le(8), shared.u16_le(6))};
    for (std::size_t at = 0; at + 4 <= extra.size(); at += 4 + extra.u16_le(at + 2)) {
        // Some Acorn fields claim four bytes more than they have.
        const std::size_t size = std::min<std::size_t>(extra.u16_le(at + 2), extra.size() - at - 4);
        read_extra(extra.u16_le(at), extra.part(at + 4, size), member);
    }

    // Info-ZIP and Mac OS X write UTF-8 without saying so.
    const bool is_utf8 = text::is_utf8(text::view_of(name));
    member.path = is_utf8 && (!member.stamp || (member.flags & utf8_name) != 0) ? to_string(name)
                  : member.stamp ? riscos::from_latin1(name)
                                 : from_dos_code_page(name);
    if (is_from_dos && !member.stamp) {
        std::ranges::replace(member.path, '\\', '/');
    }
    return member;
}

std::uint64_t data_offset(const Source& archive, std::uint64_t local_header) {
    const Fields header{archive, {local_header, local_header_size}, "its header"};
    if (!header.has(0, local_signature)) {
        header.fail_at(0, "its header is damaged, or is not where the directory says");
    }
    return local_header + local_header_size + header.u16_le(26) + header.u16_le(28);
}

Source unpack(const Source& archive, const Member& member) {
    if ((member.flags & encrypted) != 0) {
        refuse(fmt::format("it is encrypted, which is not supported for zip{} with its password",
                           try_unar));
    }
    const Extent packed{data_offset(archive, member.local_header), member.packed_size};
    Bytes bytes = decode(read_packed(archive, packed, member.size), member);
    require_size(bytes, member.size, "data");
    require_checksum(codecs::crc_32(bytes), member.crc, "data");
    return Source{std::move(bytes)};
}

} // namespace coverdisc::zip
