#include "formats/mac/mac_write.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/reader.hpp"
#include "formats/base/writer.hpp"
#include "formats/mac/resource_fork.hpp"

#include <fmt/core.h>

namespace coverdisc::mac {
namespace {

constexpr std::string_view english_letters = " etnroaisdlhcfp";
constexpr unsigned literal_follows = 15;

Bytes commonest_letters(ByteView resource_fork, const std::string& file) {
    if (!resource_fork.empty()) {
        for (const Resource& resource : read_resource_fork(resource_fork, file)) {
            if (resource.type == "STR " && resource.id == 700 &&
                resource.data.size() > english_letters.size()) {
                return {resource.data.begin() + 1, resource.data.end()};
            }
        }
    }
    return to_bytes(english_letters);
}

/// Half a byte for each of the commonest letters, and a byte and a half for the rest.
void unpack(Reader& in, std::size_t count, const Bytes& letters, Writer& out) {
    unsigned byte = 0;
    bool has_half = false;
    const auto next_half = [&] {
        has_half = !has_half;
        if (has_half) {
            byte = in.u8("a paragraph");
        }
        return has_half ? byte >> 4 : byte & 15;
    };
    for (; count > 0; --count) {
        if (const unsigned code = next_half(); code != literal_follows) {
            out.u8(letters[code]);
        } else {
            const unsigned high = next_half();
            out.u8(static_cast<std::uint8_t>(high << 4 | next_half()));
        }
    }
}

void read_format_3(Reader& in, Writer& out) {
    enum Kind { ruler, text, picture };
    const std::size_t start = in.u16_be("the header");
    const int count = in.u16_be("the header");
    if (start < in.offset() || count == 0) {
        in.fail_at(2, "it has no paragraphs");
    }
    in.seek(start, "the first paragraph");
    for (int i = 0; i < count; ++i) {
        const std::size_t at = in.offset();
        const int kind = in.u16_be("a paragraph");
        const std::size_t size = in.u16_be("a paragraph");
        const std::size_t characters = kind == text ? in.u16_be("a paragraph") : 0;
        if (kind > picture || size < 2 + characters) {
            in.fail_at(at, fmt::format("paragraph {} is damaged", i + 1));
        }
        out.bytes(in.bytes(characters, "a paragraph"));
        in.seek(at + 4 + size, "the next paragraph");
    }
}

void read_format_6(Reader& in, const Bytes& letters, Writer& out) {
    constexpr std::size_t row_size = 16;
    constexpr std::uint32_t packed_bit = 0x0800'0000;
    const std::size_t count = in.u16_be("the header");
    in.seek(264, "the header");
    const std::size_t table = in.u32_be("the header");
    if (count == 0 || in.u16_be("the header") < count * row_size) {
        in.fail_at(268, fmt::format("its table cannot be one of {} paragraphs", count));
    }
    std::size_t characters_in_all = 0;
    for (std::size_t row = table; row < table + count * row_size; row += row_size) {
        in.seek(row, "the table of paragraphs");
        // Rulers have no height, and pictures and page breaks less than none.
        if (static_cast<std::int16_t>(in.u16_be("the table of paragraphs")) <= 0) {
            continue;
        }
        in.seek(row + 8, "the table of paragraphs");
        const std::uint32_t flags_and_offset = in.u32_be("the table of paragraphs");
        in.seek(flags_and_offset & 0xFF'FFFF, "a paragraph");
        const std::size_t characters = in.u16_be("a paragraph");
        if ((characters_in_all += characters) > 2 * in.size()) {
            in.fail_at(row, "its paragraphs have more text than it has room for");
        }
        if ((flags_and_offset & packed_bit) != 0) {
            unpack(in, characters, letters, out);
        } else {
            out.bytes(in.bytes(characters, "a paragraph"));
        }
    }
}

} // namespace

bool looks_like_mac_write(ByteView bytes) {
    if (bytes.size() < 2 || bytes[0] != 0 || (bytes[1] != 3 && bytes[1] != 6)) {
        return false;
    }
    try {
        read_mac_write(bytes, "");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

Bytes read_mac_write(ByteView bytes, const std::string& file, ByteView resource_fork) {
    Reader in{bytes, file};
    Writer out;
    const int format = in.u16_be("the header");
    if (format == 3) {
        read_format_3(in, out);
    } else if (format == 6) {
        read_format_6(in, commonest_letters(resource_fork, file), out);
    } else {
        in.fail_at(0,
                   fmt::format("it is in MacWrite's format {}; only 3 and 6 can be read", format));
    }
    out.u8('\r');
    return out.take();
}

} // namespace coverdisc::mac
