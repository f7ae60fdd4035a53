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
    const int minutes_east = 15 * static_cast<std::int8_t>(date.u8(6));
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
std::optional<Extent> read_entries(const Source& disc, const Fields& area, Record& record,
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
        } else if (entry.has(0, "RE")) {
            record.is_hidden = true;
        } else if (entry.has(0, "CL") && entry.size() >= 12) {
            // A directory that was too deep for ISO 9660, and was moved.
            const std::uint64_t start = entry.u32_le(4) * sector_size;
            record.extent = {start, Fields{disc, {start, name_at}, "a directory"}.u32_le(10)};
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
std::string read_system_use(const Source& disc, Fields area, Record& record) {
    if (area.size() >= 14 && area.has(6, "XA")) {
        area = area.from(14);
    }
    std::string long_name;
    if (area.size() >= 11 && area.has(0, "BA")) {
        read_old_apple_block(area, record);
        return long_name;
    }
    auto more = read_entries(disc, area, record, long_name);
    for (int count = 0; more && disc.holds(*more) && count < most_continuations; ++count) {
        more = read_entries(disc, {disc, *more, "a record"}, record, long_name);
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

} // namespace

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

Record read_record(const Source& disc, const Fields& fields, bool is_joliet) {
    const unsigned flags = fields.u8(25);
    const ByteView name = fields.bytes(name_at, fields.u8(32));
    Record record{.extent = {(std::uint64_t{fields.u32_le(2)} + fields.u8(1)) * sector_size,
                             fields.u32_le(10)},
                  .is_folder = (flags & directory) != 0,
                  .is_resource_fork = (flags & associated) != 0,
                  .is_continued = (flags & continued) != 0,
                  .is_hidden = name.size() == 1 && name[0] <= 1,
                  .modified = read_date(fields.part(18, 7))};
    const Fields area = fields.from(std::min(fields.size(), name_at + (name.size() | 1)));
    const std::string long_name = read_system_use(disc, area, record);
    const bool is_for_mac = record.finder != mac::FinderInfo{};

    const auto decode = [is_for_mac](const std::string& raw) {
        return text::is_utf8(raw) ? raw
               : is_for_mac       ? mac_name(to_bytes(raw))
                                  : riscos::from_latin1(to_bytes(raw));
    };
    record.name = !long_name.empty() ? decode(long_name)
                  : is_joliet        ? without_version(joliet_text(name))
                                     : without_version(decode(to_string(name)));
    std::ranges::replace(record.name, '/', is_for_mac ? ':' : '.');
    read_acorn_block(area, record);
    record.is_extended =
        record.stamp || is_for_mac || record.is_resource_fork || !long_name.empty();
    return record;
}

} // namespace coverdisc::iso
