#include "formats/volumes/mac/apple_single.hpp"

#include "formats/base/text.hpp"
#include "formats/base/writer.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/name_encoding.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace coverdisc {
namespace {

using namespace std::literals;

constexpr auto single_magic = "\x00\x05\x16\x00"sv;
constexpr auto double_magic = "\x00\x05\x16\x07"sv;
/// One release of Apple's own tool wrote its header and table backwards.
constexpr auto backward_magic = "\x00\x16\x05\x00"sv;
constexpr std::size_t apple_single_header_size = 26;
constexpr std::size_t row_size = 12;

enum PartId : std::uint32_t {
    data_id = 1,
    resource_id = 2,
    name_id = 3,
    file_info_id = 7,
    dates_id = 8,
    finder_id = 9
};

/// Apple's copyfile rejects an AppleDouble file unless it has exactly two parts, the Finder's and
/// the resource fork. So the dates are written in the header's filler, which macOS does not check,
/// after this mark. A name that is needed lies in a gap between the two parts.
constexpr auto dates_mark = "Dates:  "sv;
constexpr std::size_t filler_at = 8;
constexpr std::size_t finder_size = 32;
constexpr std::size_t finder_at = apple_single_header_size + 2 * row_size;

constexpr Time year_2000 = Time::from_unix(946'684'800);
constexpr std::uint32_t unknown_date = 0x8000'0000;

std::optional<Time> read_date(std::uint32_t word) {
    if (word == unknown_date) {
        return std::nullopt;
    }
    return Time{year_2000.centiseconds + 100LL * static_cast<std::int32_t>(word)};
}

/// The word cannot go back before 1931, but a Mac whose clock was never set made its files in 1904.
/// So a creation date wraps round, and has the Mac's own range of 1904 to 2040.
constexpr std::uint32_t from_1904_to_2000 = 3'029'529'600;

std::optional<Time> read_creation_date(std::uint32_t word) {
    return word == unknown_date ? std::nullopt : Time::from_mac(word + from_1904_to_2000);
}

std::uint32_t creation_date_word(std::optional<Time> time) {
    const auto seconds = time ? time->to_mac() : std::nullopt;
    return seconds ? *seconds - from_1904_to_2000 : unknown_date;
}

std::uint32_t date_word(std::optional<Time> time) {
    const std::int64_t seconds = time ? (time->centiseconds - year_2000.centiseconds) / 100 : 0;
    return time && std::in_range<std::int32_t>(seconds) ? static_cast<std::uint32_t>(seconds)
                                                        : unknown_date;
}

/// A date and a time of day, which ProDOS keeps to the minute.
std::optional<Time> read_prodos_date(const Fields& words) {
    const auto date = static_cast<int>(words.u16_be(0));
    const auto time = static_cast<int>(words.u16_be(2));
    const int year = date >> 9;
    return Time::from_calendar(year + (year < 40 ? 2000 : 1900), date >> 5 & 0xF, date & 0x1F,
                               time >> 8, time & 0xFF, 0);
}

/// Version 1 keeps dates in the way of the file system that its header names.
void read_file_info(const Fields& start, const Fields& info, AppleHeader& header) {
    if (start.has(filler_at, "Macintosh")) {
        header.created = Time::from_mac(info.u32_be(0));
        header.modified = Time::from_mac(info.u32_be(4));
    } else if (start.has(filler_at, "ProDOS")) {
        header.created = read_prodos_date(info);
        header.modified = read_prodos_date(info.from(4));
    } else if (start.has(filler_at, "Unix")) {
        header.created = Time::from_unix(info.u32_be(0));
        header.modified = Time::from_unix(info.u32_be(8));
    }
}

void read_dates(const Fields& dates, AppleHeader& header) {
    header.created = read_creation_date(dates.u32_be(0));
    header.modified = read_date(dates.u32_be(4));
}

bool is_apple_single(const Source& source) {
    return source.has(0, single_magic) || source.has(0, backward_magic);
}

Contents open_apple_single(const Opening& opening) {
    const AppleHeader header = read_apple_header(opening.source, opening.access.names);
    Entry file = Entry::file(header.name.value_or(opening.name_without_ending()));
    header.describe(file);
    file.data = Fork::within(opening.source, header.data);
    file.resource = Fork::within(opening.source, header.resource);
    return {"an AppleSingle file", {file}};
}

} // namespace

const Format formats::apple_single{"applesingle", Role::wrapper, is_apple_single,
                                   open_apple_single};

void AppleHeader::describe(Entry& entry) const {
    entry.finder = finder;
    entry.created = created;
    if (modified) {
        entry.modified = modified;
    }
}

bool is_apple_double(const Source& source) {
    return source.has(0, double_magic);
}

AppleHeader read_apple_header(const Source& source, const std::string& encoding) {
    const bool is_backward = source.has(0, backward_magic);
    const auto word = is_backward ? &Fields::u32_le : &Fields::u32_be;
    const Fields start{source, {0, apple_single_header_size}, "the header"};
    const std::size_t count = is_backward ? start.u16_le(24) : start.u16_be(24);
    const Fields table{source, {apple_single_header_size, count * row_size}, "the table of parts"};

    AppleHeader header;
    for (std::size_t at = 0; at < table.size(); at += row_size) {
        const std::uint32_t id = (table.*word)(at);
        const Extent part{(table.*word)(at + 4), (table.*word)(at + 8)};
        if (id == data_id) {
            header.data = part;
        } else if (id == resource_id) {
            header.resource = part;
        } else if (id == name_id && part.size > 0 && !header.name) {
            // Mac OS X wrote UTF-8, and only ever version 2.
            const Bytes name = source.slice(part, "the name").read(limits::small_file_size);
            const bool is_version_2 = (start.*word)(4) == 0x2'0000;
            header.name =
                is_version_2 ? mac_or_utf8_name(name, encoding) : mac_name(name, encoding);
        } else if (id == file_info_id && part.size >= 12) {
            read_file_info(start, {source, {part.offset, 12}, "the dates"}, header);
        } else if (id == dates_id && part.size >= 8) {
            read_dates({source, {part.offset, 8}, "the dates"}, header);
        } else if (id == finder_id && part.size >= 16) {
            header.finder =
                mac::FinderInfo::from(source.slice({part.offset, 16}, "the Finder's part").read());
            const Bytes rest = source.clip({part.offset + 16, 16}).read();
            header.has_more |= part.size > finder_size || rest != Bytes(rest.size());
        } else {
            header.has_more |= part.size > 0;
        }
    }
    if (start.has(filler_at, dates_mark)) {
        read_dates(start.from(filler_at + dates_mark.size()), header);
        // macOS lengthens the Finder's part over the gap if it adds attributes of its own.
        constexpr std::size_t gap_at = finder_at + finder_size;
        if (count == 2 && table.u32_be(8) == finder_size && header.resource.offset > gap_at) {
            header.name =
                to_string(source.slice({gap_at, header.resource.offset - gap_at}, "the name")
                              .read(limits::small_file_size));
        }
    }
    return header;
}

Bytes write_apple_double_header(const Entry& entry, bool with_name) {
    const ByteView name = with_name ? bytes_of(entry.name) : ByteView{};
    Writer out;
    out.bytes(bytes_of(double_magic));
    out.u32_be(0x2'0000);
    out.bytes(bytes_of(dates_mark));
    out.u32_be(creation_date_word(entry.created));
    out.u32_be(date_word(entry.modified));
    out.bytes(bytes_of("\0\2"sv));
    const auto add_row = [&out](PartId id, std::uint64_t offset, std::uint64_t size) {
        out.u32_be(id);
        out.u32_be(static_cast<std::uint32_t>(offset));
        out.u32_be(static_cast<std::uint32_t>(size));
    };
    add_row(finder_id, finder_at, finder_size);
    add_row(resource_id, finder_at + finder_size + name.size(), entry.resource.size);
    out.bytes(entry.finder.bytes);
    out.bytes(Bytes(finder_size - entry.finder.bytes.size()));
    out.bytes(name);
    return out.take();
}

} // namespace coverdisc
