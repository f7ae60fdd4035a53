#include "formats/volumes/mac/apple_single.hpp"

#include "formats/base/text.hpp"
#include "formats/base/writer.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"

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

enum PartId : std::uint32_t { data_id = 1, resource_id = 2, name_id = 3, dates_id = 8, finder_id };

constexpr Time year_2000 = Time::from_unix(946'684'800);
constexpr std::uint32_t unknown_date = 0x8000'0000;

std::optional<Time> read_date(std::uint32_t word) {
    if (word == unknown_date) {
        return std::nullopt;
    }
    return Time{year_2000.centiseconds + 100LL * static_cast<std::int32_t>(word)};
}

std::uint32_t date_word(std::optional<Time> time) {
    const std::int64_t seconds = time ? (time->centiseconds - year_2000.centiseconds) / 100 : 0;
    return time && std::in_range<std::int32_t>(seconds) ? static_cast<std::uint32_t>(seconds)
                                                        : unknown_date;
}

/// Mac OS X wrote UTF-8, and only ever version 2.
std::string read_name(ByteView bytes, bool is_version_2) {
    std::string name = to_string(bytes);
    std::ranges::replace(name, '/', ':');
    return is_version_2 && text::is_utf8(name) ? name : mac_name(bytes);
}

bool is_apple_single(const Source& source) {
    return source.has(0, single_magic) || source.has(0, backward_magic);
}

Contents open_apple_single(const Opening& opening) {
    const AppleHeader header = read_apple_header(opening.source);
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
    entry.modified = modified ? modified : entry.modified;
}

bool is_apple_double(const Source& source) {
    return source.has(0, double_magic);
}

AppleHeader read_apple_header(const Source& source) {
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
            header.name =
                read_name(source.slice(part, "the name").read(), (start.*word)(4) == 0x2'0000);
        } else if (id == dates_id && part.size >= 8) {
            const Fields dates{source, {part.offset, 8}, "the dates"};
            header.created = read_date(dates.u32_be(0));
            header.modified = read_date(dates.u32_be(4));
        } else if (id == finder_id && part.size >= 16) {
            header.finder =
                mac::FinderInfo::from(source.slice({part.offset, 16}, "the Finder's part").read());
        }
    }
    return header;
}

Bytes write_apple_double_header(const Entry& entry, bool with_name) {
    // Mac OS X looks for the Finder's 32 bytes first, and lets only the last part grow.
    Bytes finder{entry.finder.bytes.begin(), entry.finder.bytes.end()};
    finder.resize(32);
    Writer dates;
    for (const auto time : {entry.created, entry.modified, {}, {}}) {
        dates.u32_be(date_word(time));
    }
    std::vector<std::pair<PartId, Bytes>> parts{{finder_id, finder}, {dates_id, dates.take()}};
    if (with_name) {
        parts.emplace_back(name_id, to_bytes(entry.name));
    }

    Writer out;
    out.bytes(to_bytes(double_magic));
    out.u32_be(0x2'0000);
    out.bytes(Bytes(17));
    out.u8(static_cast<std::uint8_t>(parts.size() + 1));
    std::size_t offset = apple_single_header_size + (parts.size() + 1) * row_size;
    const auto add_row = [&](PartId id, std::size_t size) {
        out.u32_be(id);
        out.u32_be(static_cast<std::uint32_t>(offset));
        out.u32_be(static_cast<std::uint32_t>(size));
        offset += size;
    };
    for (const auto& [id, bytes] : parts) {
        add_row(id, bytes.size());
    }
    add_row(resource_id, entry.resource.size);
    for (const auto& part : parts) {
        out.bytes(part.second);
    }
    return out.take();
}

} // namespace coverdisc
