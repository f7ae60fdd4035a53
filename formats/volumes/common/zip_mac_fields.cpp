#include "formats/volumes/common/zip_mac_fields.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/codecs/codecs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace coverdisc::zip {
namespace {

enum MacFieldId : unsigned {
    early_info_zip_id = 0x07C8,
    zipit_long_id = 0x2605,
    zipit_short_id = 0x2705,
    maczip_id = 0x334D
};
enum MacFlag : unsigned {
    is_data_fork = 1,
    is_uncompressed = 4,
    has_long_dates = 8,
    lacks_zones = 16
};

constexpr std::size_t maczip_fixed_size = 14;

MacFields::Content content_for(unsigned flags) {
    return (flags & is_data_fork) != 0 ? MacFields::Content::data_fork
                                       : MacFields::Content::resource_fork;
}

/// What follows the fixed part in a local header. It may be deflated, after a method and a CRC.
Fields maczip_attributes(const Fields& field) {
    constexpr unsigned deflate_method = 8;
    constexpr std::uint32_t longest = 1 << 16;
    Fields rest = field.from(maczip_fixed_size);
    if ((field.u16_le(4) & is_uncompressed) != 0) {
        return rest;
    }
    if (rest.u16_le(0) != deflate_method) {
        return rest.from(6);
    }
    const Source inflated{codecs::inflate(rest.from(6).all(), std::min(field.u32_le(0), longest))};
    return {inflated, {0, inflated.size()}, "MacZip's field"};
}

/// Its numbers are little-endian, even the Finder's.
void read_maczip_attributes(const Fields& attributes, unsigned flags, MacFields& mac) {
    for (std::size_t i = 0; i < 8; ++i) {
        mac.finder.bytes[8 + i] = static_cast<std::uint8_t>(attributes.u8(i ^ 1));
    }
    constexpr std::size_t dates_at = 26;
    const std::size_t date_size = (flags & has_long_dates) != 0 ? 8 : 4;
    mac.created = Time::from_mac(attributes.u32_le(dates_at));
    mac.modified = Time::from_mac(attributes.u32_le(dates_at + date_size));
    const std::size_t zones_size = (flags & lacks_zones) != 0 ? 0 : 12;
    const ByteView path = attributes.from(dates_at + 3 * date_size + zones_size + 2).all();
    mac.mac_path.assign(path.begin(), std::ranges::find(path, 0));
}

} // namespace

void MacFields::read(unsigned id, const Fields& field) try {
    if (id == zipit_short_id && field.has(0, "ZPIT")) {
        writer = Writer::zipit;
        finder = mac::FinderInfo::from(field.bytes(4, field.size() >= 14 ? 10 : 8));
    } else if (id == zipit_long_id && field.has(0, "ZPIT")) {
        writer = Writer::zipit;
        content = Content::mac_binary;
        finder = mac::FinderInfo::from(field.bytes(5 + field.u8(4), 8));
    } else if (id == early_info_zip_id && field.has(0, "JLEE")) {
        content = content_for(field.u32_be(28));
        writer = Writer::early_info_zip;
        finder = mac::FinderInfo::from(field.bytes(4, 16));
        created = Time::from_mac(field.u32_be(20));
        modified = Time::from_mac(field.u32_be(24));
    } else if (id == maczip_id && field.size() >= maczip_fixed_size) {
        writer = Writer::maczip;
        content = content_for(field.u16_le(4));
        finder = mac::FinderInfo::from(field.bytes(6, 8));
        if (field.size() > maczip_fixed_size) {
            read_maczip_attributes(maczip_attributes(field), field.u16_le(4), *this);
        }
    }
} catch (const InputError&) {
    // The member's own bytes are still wanted.
}

std::string MacFields::file_path(std::string member_name) const {
    if (writer == Writer::early_info_zip &&
        member_name.ends_with(content == Content::data_fork ? 'd' : 'r')) {
        member_name.pop_back();
    }
    std::vector<std::string_view> parts = text::split(member_name, '/');
    if (content == Content::resource_fork || member_name.ends_with('/')) {
        std::erase(parts, "XtraStuf.mac");
    }
    if (member_name == "XtraStuf.mac/") {
        return "/";
    }
    std::vector<std::string> names{parts.begin(), parts.end()};
    // MacZip turns a member's name into Windows-1252, letter for letter (see its charmap.h).
    std::vector<std::string_view> originals = text::words(mac_path, ":");
    for (auto name = names.rbegin(); name != names.rend() && !originals.empty(); ++name) {
        if (name->size() == originals.back().size()) {
            *name = originals.back();
            std::ranges::replace(*name, '/', ':');
            originals.pop_back();
        }
    }
    return fmt::format("{}", fmt::join(names, "/"));
}

} // namespace coverdisc::zip
