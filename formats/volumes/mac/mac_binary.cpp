// MacBinary I, II and III: a header of 128 bytes, and then each fork padded to the same.

#include "formats/codecs/crc.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"

#include <algorithm>

namespace coverdisc {
namespace {

constexpr std::uint64_t mac_binary_block_size = 128;
constexpr std::size_t crc_at = 124;

std::uint64_t padded(std::uint64_t size) {
    return (size + mac_binary_block_size - 1) / mac_binary_block_size * mac_binary_block_size;
}

struct Header {
    Fields fields;

    ByteView name() const { return fields.bytes(2, fields.u8(1)); }
    bool has_right_crc() const {
        return codecs::crc_xmodem(fields.bytes(0, crc_at)) == fields.u16_be(crc_at);
    }
    bool claims_version_2() const { return fields.u8(122) >= 0x81 && fields.u8(123) == 0x81; }
    Extent data() const {
        return {mac_binary_block_size + padded(fields.u16_be(120)), fields.u32_be(83)};
    }
    Extent resource() const { return {data().offset + padded(data().size), fields.u32_be(87)}; }
};

bool is_mac_binary(const Source& source) {
    if (source.size() < mac_binary_block_size) {
        return false;
    }
    const Header header{{source, {0, mac_binary_block_size}, "the header"}};
    const Fields& fields = header.fields;
    if (fields.u8(0) != 0 || fields.u8(74) != 0 || fields.u8(1) == 0 || fields.u8(1) > 63 ||
        std::ranges::count(header.name(), 0) > 0) {
        return false;
    }
    if (header.has_right_crc() && fields.u16_be(crc_at) != 0) {
        return true;
    }
    // The first version has no signature, so it must end about where its forks do.
    constexpr std::uint64_t most_padding = 1024;
    const bool is_blank = std::ranges::count(fields.bytes(101, 25), 0) == 25;
    return fields.u8(82) == 0 && (is_blank || header.claims_version_2()) &&
           source.holds(header.data()) && source.holds(header.resource()) &&
           source.size() <=
               header.resource().offset + padded(header.resource().size) + most_padding;
}

Contents open_mac_binary(const Opening& opening) {
    const Header header{{opening.source, {0, mac_binary_block_size}, "the header"}};
    const Fields& fields = header.fields;
    const bool is_later = header.claims_version_2() || fields.u16_be(crc_at) != 0;
    if (is_later && !header.has_right_crc()) {
        opening.salvage([&] { fields.fail_at(crc_at, "its header fails its checksum"); });
    }
    Entry file = Entry::file(mac_name(header.name()));
    file.finder = mac::FinderInfo::from(fields.bytes(65, 16));
    file.finder.bytes[9] = fields.bytes(101, 1)[0];
    file.created = Time::from_mac(fields.u32_be(91));
    file.modified = Time::from_mac(fields.u32_be(95));
    file.data = Fork::within(opening.source, header.data());
    file.resource = Fork::within(opening.source, header.resource());
    const std::string version = !is_later ? "I" : fields.has(102, "mBIN") ? "III" : "II";
    return {"a MacBinary " + version + " file", {file}};
}

} // namespace

const Format formats::mac_binary{"macbinary", Role::wrapper, is_mac_binary, open_mac_binary};

} // namespace coverdisc
