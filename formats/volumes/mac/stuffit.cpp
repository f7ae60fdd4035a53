// StuffIt 1.5 to 4: a run of headers, each followed by its resource fork and its data fork.

#include "formats/codecs/codecs.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/name_encoding.hpp"
#include "formats/volumes/tree.hpp"
#include "formats/volumes/unpacking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace coverdisc {
namespace {

constexpr std::size_t archive_header_size = 22;
constexpr std::size_t stuffit_header_size = 112;
constexpr unsigned encryption_bits = 0x90;
enum Method : unsigned { stored, runs, lzw, huffman, folder_start = 0x20, folder_end };

struct PackedFork {
    std::string_view name;
    unsigned method = stored;
    Extent extent;
    std::uint32_t size = 0;
    std::uint32_t crc = 0;
};

Bytes decode(Bytes packed, const PackedFork& fork) {
    static const std::map<unsigned, std::string_view> later{{5, "LZAH"},       {6, "fixed Huffman"},
                                                            {8, "MW"},         {13, "LZ+Huffman"},
                                                            {14, "installer"}, {15, "Arsenic"}};
    switch (fork.method) {
    case stored:
        return packed;
    case runs:
        return codecs::expand_runs(packed, fork.size);
    case lzw:
        return codecs::expand_lzw(packed, fork.size, 14);
    case huffman:
        return codecs::expand_stuffit_huffman(packed, fork.size);
    default:
        const auto known = later.find(fork.method);
        refuse(fmt::format("its {} is packed by StuffIt's method {} ({}), which is not supported{}",
                           fork.name, fork.method, known == later.end() ? "unknown" : known->second,
                           known == later.end() ? "" : try_unar));
    }
}

Source unpack(const Source& archive, const PackedFork& fork) {
    if (fork.size == 0) {
        return {};
    }
    if ((fork.method & encryption_bits) != 0) {
        refuse(fmt::format(
            "it is encrypted, which is not supported for StuffIt{} with its password", try_unar));
    }
    Bytes bytes = decode(read_packed(archive, fork.extent, fork.size), fork);
    require_size(bytes, fork.size, fork.name);
    require_checksum(codecs::crc_arc(bytes), fork.crc, fork.name);
    return Source{std::move(bytes)};
}

Fork make_fork(const Source& archive, const PackedFork& fork) {
    return {fork.size, [archive, fork] { return unpack(archive, fork); }, true};
}

bool has_method(const Fields& header, Method method) {
    return (header.u8(0) & ~encryption_bits) == method ||
           (header.u8(1) & ~encryption_bits) == method;
}

bool is_sound(const Fields& header) {
    return codecs::crc_arc(header.bytes(0, 110)) == header.u16_be(110) &&
           std::ranges::count(header.all(), 0) < std::ssize(header.all());
}

void read_members(const Source& archive, const std::string& encoding, Tree& tree) {
    const std::uint64_t end = Fields{archive, {0, archive_header_size}, "the header"}.u32_be(6);
    std::vector<Tree::Folder> within{Tree::root};
    // The archive's own length has no checksum, so a sound header beyond it still counts.
    for (std::uint64_t at = archive_header_size;
         at + stuffit_header_size <= end ||
         (archive.holds({at, stuffit_header_size}) &&
          is_sound({archive, {at, stuffit_header_size}, "a header"}));) {
        const Fields header{archive, {at, stuffit_header_size}, "a member's header"};
        if (!is_sound(header)) {
            header.fail_at(0, "a member's header fails its checksum, and those after it are lost");
        }
        at += stuffit_header_size;
        Entry entry = Entry::file(mac_name(header.bytes(3, std::min(header.u8(2), 63U)), encoding));
        entry.created = Time::from_mac(header.u32_be(76));
        entry.modified = Time::from_mac(header.u32_be(80));
        // A folder's marks have sizes too, but nothing follows them.
        if (has_method(header, folder_end)) {
            within.resize(std::max<std::size_t>(within.size() - 1, 1));
        } else if (has_method(header, folder_start)) {
            entry.is_folder = true;
            within.push_back(tree.add(within.back(), std::move(entry)));
        } else {
            const Extent first{at, header.u32_be(92)};
            const Extent second{at + first.size, header.u32_be(96)};
            entry.finder = mac::FinderInfo::from(header.bytes(66, 10));
            entry.resource = make_fork(archive, {"resource fork", header.u8(0), first,
                                                 header.u32_be(84), header.u16_be(100)});
            entry.data = make_fork(archive, {"data fork", header.u8(1), second, header.u32_be(88),
                                             header.u16_be(102)});
            tree.add(within.back(), std::move(entry));
            at = second.offset + second.size;
        }
    }
}

bool is_stuffit(const Source& source) {
    return source.has(0, "S") && source.has(10, "rLau");
}

Contents open_stuffit(const Opening& opening) {
    Tree tree;
    opening.salvage([&] { read_members(opening.source, opening.access.names, tree); });
    return {"a StuffIt archive", std::move(tree).take()};
}

} // namespace

const Format formats::stuffit{"stuffit", Role::archive, is_stuffit, open_stuffit};

} // namespace coverdisc
