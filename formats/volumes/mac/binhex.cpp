// BinHex 4: a Mac file as text, at six bits to a character, perhaps in the middle of some mail.

#include "formats/base/text.hpp"
#include "formats/codecs/codecs.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/name_encoding.hpp"
#include "formats/volumes/unpacking.hpp"

#include <array>
#include <utility>

namespace coverdisc {
namespace {

constexpr std::string_view banner = "(This file must be converted";
constexpr std::string_view alphabet =
    "!\"#$%&'()*+,-012345689@ABCDEFGHIJKLMNPQRSTUVXYZ[`abcdefhijklmpqr";
constexpr std::uint64_t longest_preamble = 1 << 16;
constexpr std::size_t header_without_name = 22;
constexpr std::size_t crc_size = 2;

constexpr std::uint8_t blank = 64;
constexpr std::uint8_t foreign = 65;
constexpr auto values = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(foreign);
    for (const char c : {' ', '\t', '\r', '\n'}) {
        table[c] = blank;
    }
    for (std::size_t i = 0; i < alphabet.size(); ++i) {
        table[alphabet[i]] = static_cast<std::uint8_t>(i);
    }
    return table;
}();

bool starts_line(std::string_view text, std::size_t at) {
    return at > 0 && (text[at - 1] == '\n' || text[at - 1] == '\r');
}

/// Drops all of `text` up to the end of the first `start` that begins a line.
void skip_past(std::string_view& text, std::string_view start) {
    std::size_t at = text.find(start);
    while (at != std::string_view::npos && !starts_line(text, at)) {
        at = text.find(start, at + 1);
    }
    text.remove_prefix(at == std::string_view::npos ? text.size() : at + start.size());
}

/// Takes characters from `text` up to the closing colon, or to one that does not belong.
Bytes take_bytes(std::string_view& text) {
    Bytes bytes;
    unsigned bits = 0;
    int held = 0;
    while (!text.empty()) {
        const int value = values[static_cast<unsigned char>(text[0])];
        if (value == foreign) {
            break;
        }
        text.remove_prefix(1);
        if (value != blank) {
            bits = bits << 6 | value;
            held += 6;
        } else if (text.starts_with("--- end of part")) {
            // Usenet postings were split, and each part has its own mail headers.
            skip_past(text, "---");
        }
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> held));
        }
    }
    return bytes;
}

Fork verified_fork(const Source& stream, Extent part, std::string_view name) {
    return {part.size,
            [stream, part, name] {
                const Bytes bytes = stream.clip(part).read();
                require_size(bytes, part.size, name);
                const Fields crc{stream, {part.offset + part.size, crc_size}, "its checksum"};
                require_checksum(codecs::crc_xmodem(bytes), crc.u16_be(0), name);
                return stream.clip(part);
            },
            true};
}

/// Nothing unless it starts with a header that has the right checksum.
std::optional<Entry> read_file(ByteView packed, const std::string& encoding) {
    const Source start{codecs::expand_runs(packed, 256 + header_without_name)};
    const Fields fields{start, {0, start.size()}, "the header"};
    if (fields.size() == 0 || fields.size() < fields.u8(0) + header_without_name) {
        return std::nullopt;
    }
    const std::size_t size = fields.u8(0) + header_without_name;
    const Fields header = fields.from(fields.u8(0) + 2);
    if (fields.u8(0) == 0 ||
        codecs::crc_xmodem(fields.bytes(0, size - crc_size)) != header.u16_be(18)) {
        return std::nullopt;
    }
    const Extent data{size, header.u32_be(10)};
    const Extent resource{data.offset + data.size + crc_size, header.u32_be(14)};
    const std::uint64_t end =
        std::min(resource.offset + resource.size + crc_size, limits::file_size);
    const Source stream{codecs::expand_runs(packed, static_cast<std::size_t>(end))};

    Entry file = Entry::file(mac_or_utf8_name(fields.bytes(1, fields.u8(0)), encoding));
    file.finder = mac::FinderInfo::from(header.bytes(0, 10));
    file.data = verified_fork(stream, data, "data fork");
    file.resource = verified_fork(stream, resource, "resource fork");
    return file;
}

struct Encoded {
    std::size_t offset = 0;
    std::optional<Entry> file; ///< Nothing if its header is damaged.
};

std::vector<Encoded> find_files(std::string_view text, const std::string& encoding = {}) {
    // Mail may quote the banner. If over a line of data follows, it is a file with a damaged
    // header.
    constexpr std::size_t bytes_to_a_line = 48;
    const std::size_t size = text.size();
    std::vector<Encoded> found;
    for (std::size_t at = text.find(banner); at != std::string_view::npos; at = text.find(banner)) {
        text.remove_prefix(at);
        skip_past(text, ":");
        const std::size_t offset = size - text.size();
        std::string_view rest = text;
        const Bytes packed = take_bytes(rest);
        if (auto file = read_file(packed, encoding);
            file || (packed.size() > bytes_to_a_line && rest.starts_with(':'))) {
            text = rest;
            found.push_back({offset, std::move(file)});
        }
    }
    return found;
}

bool is_binhex(const Source& source) {
    const Bytes start = source.clip({0, 512}).read();
    return text::view_of(start).find('\0') == std::string_view::npos &&
           !find_files(text::view_of(source.clip({0, longest_preamble}).read())).empty();
}

Contents open_binhex(const Opening& opening) {
    const Bytes encoded = opening.source.read();
    Entries files;
    for (const auto& [offset, file] : find_files(text::view_of(encoded), opening.access.names)) {
        if (file) {
            files.push_back(*file);
        } else {
            opening.access.report({Finding::Level::error, opening.source.name(),
                                   "byte " + std::to_string(offset),
                                   "the header of the file that starts here is damaged"});
        }
    }
    return {"a BinHex file", std::move(files)};
}

} // namespace

const Format formats::binhex{"binhex", Role::wrapper, is_binhex, open_binhex};

} // namespace coverdisc
