#include "formats/volumes/common/iso_record.hpp"

#include "formats/base/text.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/name_encoding.hpp"

#include <algorithm>

namespace coverdisc::iso {
namespace {

enum Flag : unsigned { directory = 2, associated = 4, continued = 0x80 };

constexpr std::size_t name_at = 33;
constexpr std::size_t acorn_block_size = 20;
constexpr int most_continuations = 16;

std::optional<Time> read_date(const Fields& date) {
    const auto part = [&](std::size_t at) { return static_cast<int>(date.u8(at)); };
    const int minutes_east = date.size() > 6 ? 15 * static_cast<std::int8_t>(date.u8(6)) : 0;
    return Time::from_calendar(1900 + part(0), part(1), part(2), part(3), part(4) - minutes_east,
                               part(5));
}

std::string without_version(std::string name) {
    const std::size_t mark = name.rfind(';');
    if (mark != std::string::npos && text::to_number<unsigned>(name.substr(mark + 1))) {
        name.resize(mark);
    }
    if (name.size() > 1 && name.ends_with('.')) {
        name.pop_back();
    }
    return name;
}

/// Reads entries of two letters and a length. Returns where they go on, if anywhere.
std::optional<Extent> read_entries(const Sessions& disc, const Fields& area, Record& record,
                                   std::string& long_name) {
    std::optional<Extent> more;
    for (std::size_t at = 0;
         at + 4 <= area.size() && area.u8(at + 2) >= 4 && at + area.u8(at + 2) <= area.size();
         at += area.u8(at + 2)) {
        const Fields entry = area.part(at, area.u8(at + 2));
        if (entry.has(0, "AA\x0E\x02")) {
            record.finder = mac::FinderInfo::from(entry.bytes(4, 10));
        } else if (entry.has(0, "NM") && entry.size() > 5) {
            long_name += text::view_of(entry.from(5).all());
        } else if (entry.has(0, "CE") && entry.size() >= 28) {
            more = {entry.u32_le(4) * sector_size + entry.u32_le(12),
                    std::min<std::uint64_t>(entry.u32_le(20), sector_size)};
        } else if (entry.has(0, "ZF\x10\1pz")) {
            record.zisofs_size = entry.u32_le(8);
        } else if (entry.has(0, "ZF") || entry.has(0, "Z2")) {
            record.unsupported = "packed by a later version of zisofs";
        } else if (entry.has(0, "RE")) {
            record.is_hidden = true;
        } else if (entry.has(0, "CL") && entry.size() >= 12) {
            // A directory that was too deep for ISO 9660, and was moved.
            const std::uint64_t start = entry.u32_le(4) * sector_size;
            record.extent = {start, disc.read({start, name_at}, "a directory").u32_le(10)};
            record.is_folder = true;
        }
    }
    return more;
}

/// Apple's older block has no length, so nothing can follow it.
void read_old_apple_block(const Fields& area, Record& record) {
    constexpr unsigned kind_with_flags = 6;
    const unsigned kind = area.u8(2);
    const Bytes bundle_flag{0x20, 0};
    if (kind == kind_with_flags && area.size() >= 13) {
        record.finder = mac::FinderInfo::from(area.bytes(3, 10));
    } else if (kind >= 2 && kind < kind_with_flags) {
        record.finder =
            mac::FinderInfo::from(area.bytes(3, 8), kind % 2 == 1 ? bundle_flag : ByteView{});
    }
}

/// Returns Rock Ridge's name for the record, if it has one.
std::string read_system_use(const Sessions& disc, Fields area, Record& record) {
    if (area.size() >= 14 && area.has(6, "XA")) {
        // Such sectors hold more than 2048 bytes, as on a Video CD.
        constexpr unsigned form_2_interleaved_or_audio = 0x7000;
        if ((area.u16_be(4) & form_2_interleaved_or_audio) != 0) {
            record.unsupported = "stored as CD video or sound (mode 2 form 2)";
        }
        area = area.from(14);
    }
    std::string long_name;
    if (area.size() >= 11 && area.has(0, "BA")) {
        read_old_apple_block(area, record);
        return long_name;
    }
    auto more = read_entries(disc, area, record, long_name);
    for (int count = 0; more && count < most_continuations; ++count) {
        if (!disc.image().holds(disc.in_image(*more))) {
            break;
        }
        more = read_entries(disc, disc.read(*more, "a record"), record, long_name);
    }
    return long_name;
}

/// CDFS looks at the end of the area and others at its start, so it may be anywhere.
void read_acorn_block(const Fields& area, Record& record) {
    const std::size_t at = text::view_of(area.all()).find("ARCHIMEDES");
    if (at == std::string_view::npos || at + acorn_block_size > area.size()) {
        return;
    }
    record.stamp = {area.u32_le(at + 10), area.u32_le(at + 14)};
    if ((area.u8(at + 19) & 1) != 0 && record.name.starts_with('_')) {
        record.name[0] = '!';
    }
}

/// From big-endian UTF-16.
std::string joliet_text(ByteView bytes) {
    std::u32string characters;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const char32_t unit = bytes[at] << 8 | bytes[at + 1];
        if (unit >> 10 == 0x37 && !characters.empty() && characters.back() >> 10 == 0x36) {
            characters.back() = 0x1'0000 + ((characters.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            characters += unit;
        }
    }
    std::ranges::replace_if(
        characters, [](char32_t c) { return c >> 11 == 0x1B; }, text::replacement_character);
    return text::encode(characters);
}

} // namespace

std::string read_name(const Hierarchy& hierarchy, ByteView name, bool is_for_mac) {
    if (hierarchy.is_joliet) {
        return joliet_text(name);
    }
    if (!hierarchy.encoding.empty()) {
        return decode_name(name, hierarchy.encoding);
    }
    if (text::is_utf8(text::view_of(name))) {
        return to_string(name);
    }
    return is_for_mac ? mac_name(name) : riscos::from_latin1(name);
}

Record read_record(const Hierarchy& hierarchy, const Fields& fields) {
    // High Sierra's date has no time zone, and its flags follow at once.
    const Fields date = fields.part(18, hierarchy.is_high_sierra ? 6 : 7);
    const unsigned flags = fields.u8(18 + date.size());
    const ByteView name = fields.bytes(name_at, fields.u8(32));
    Record record{.extent = extent_of(fields),
                  .is_folder = (flags & directory) != 0,
                  .is_resource_fork = (flags & associated) != 0,
                  .is_continued = (flags & continued) != 0,
                  .is_hidden = name.size() == 1 && name[0] <= 1,
                  .modified = read_date(date)};
    if (fields.u8(26) != 0 && fields.u8(27) != 0) {
        record.unsupported = "interleaved with other files";
    }
    const Fields area = fields.from(std::min(fields.size(), name_at + (name.size() | 1)));
    const std::string long_name = read_system_use(*hierarchy.sessions, area, record);
    const bool is_for_mac = record.finder != mac::FinderInfo{};
    record.has_rock_ridge_name = !long_name.empty() && !hierarchy.is_joliet;
    record.name = record.has_rock_ridge_name
                      ? read_name(hierarchy, bytes_of(long_name), is_for_mac)
                      : without_version(read_name(hierarchy, name, is_for_mac));
    std::ranges::replace(record.name, '/', is_for_mac ? ':' : '.');
    read_acorn_block(area, record);
    return record;
}

Extent extent_of(const Fields& record) {
    return {(std::uint64_t{record.u32_le(2)} + record.u8(1)) * sector_size, record.u32_le(10)};
}

} // namespace coverdisc::iso
