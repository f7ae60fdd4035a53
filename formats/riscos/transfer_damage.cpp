#include "formats/riscos/transfer_damage.hpp"

#include "formats/findings.hpp"
#include "formats/reader.hpp"
#include "formats/riscos/basic_data.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::riscos {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view crlf = "\r\n";

[[noreturn]] void refuse(const std::string& file, std::size_t at, std::string_view what) {
    throw InputError(file, fmt::format("byte {}", at),
                     fmt::format("it was damaged by a text-mode transfer, which {}; copy it again "
                                 "in binary mode, or inside an archive",
                                 what));
}

std::size_t count_pairs(std::string_view raw) {
    std::size_t count = 0;
    for (auto at = raw.find(crlf); at != nowhere; at = raw.find(crlf, at + 2)) {
        ++count;
    }
    return count;
}

Attempt attempt(ByteView bytes) {
    Reader in{bytes, ""};
    try {
        MapData data = read_map_data(in);
        return {std::move(data), in.offset()};
    } catch (const InputError&) {
        return {std::nullopt, in.offset()};
    }
}

/// Where putting a `lost` back in place of a `found` lets reading go on beyond `reach`.
std::size_t place_of_lost(ByteView bytes, std::size_t reach, char lost, char found) {
    constexpr int most_tries = 64;
    // A territory or two might follow by luck, but not more.
    constexpr std::size_t convincing = 120;
    int tries = 0;
    for (std::size_t at = reach; at-- > 0 && tries < most_tries;) {
        if (text::view_of(bytes)[at] != found) {
            continue;
        }
        ++tries;
        Bytes mended{bytes.begin(), bytes.end()};
        mended[at] = static_cast<std::uint8_t>(lost);
        const Attempt again = attempt(mended);
        if ((again.data && again.data->unread_bytes == 0) || again.reach > reach + convincing) {
            return at;
        }
    }
    return nowhere;
}

/// Whether territory `lost` is nobody's neighbour, since all its own now name `found` instead.
bool is_renumbered(const MapData& data, int lost, int found) {
    const auto count = std::ssize(data.territories);
    const auto names = [&](int territory, int neighbour) {
        return territory >= 1 && territory <= count &&
               std::ranges::count(data.territories[territory - 1].neighbours, neighbour) > 0;
    };
    if (count < lost || data.territories[lost - 1].neighbours.empty()) {
        return false;
    }
    return std::ranges::all_of(data.territories[lost - 1].neighbours, [&](int neighbour) {
        return names(neighbour, found) || (neighbour == found && names(lost, found));
    });
}

void refuse_changed_line_ends(ByteView bytes, const Attempt& read, const std::string& file) {
    const std::string_view raw = text::view_of(bytes);
    for (const auto& [lost, found] : {std::pair{'\n', '\r'}, {'\r', '\n'}}) {
        if (raw.find(lost) != nowhere || raw.find(found) == nowhere) {
            continue;
        }
        const bool is_whole = read.data && read.data->unread_bytes == 0;
        const std::size_t at = read.data && is_renumbered(*read.data, lost, found) ? raw.find(found)
                               : is_whole                                          ? nowhere
                                          : place_of_lost(bytes, read.reach, lost, found);
        if (at != nowhere) {
            refuse(file, at, fmt::format("changed each byte {} to {}", int{lost}, int{found}));
        }
    }
    // An integer that lacks its last byte, and the start of the next.
    const std::size_t short_one = raw.find(std::string_view{"\x40\0\0\0\x40\0\0", 7});
    if (!read.data && raw.find('\r') == nowhere && short_one != nowhere) {
        refuse(file, short_one + 4, "dropped each byte 13, as a carriage return");
    }
}

} // namespace

void refuse_map_data_sent_as_text(ByteView bytes, const Attempt& read, const std::string& file) {
    const std::string_view raw = text::view_of(bytes);
    if (bytes.empty() || bytes.size() > 1 << 20 || (bytes[0] != integer_tag && bytes[0] < 0x80)) {
        return;
    }
    const std::size_t pairs = count_pairs(raw);
    const auto is_never_alone = [&](char code) {
        return std::cmp_equal(std::ranges::count(raw, code), pairs);
    };
    if (raw.find(crlf) < read.reach && (is_never_alone('\n') || is_never_alone('\r')) &&
        (!read.data || read.data->unread_bytes > 0)) {
        refuse(file, raw.find(crlf), "made a CR and LF of each byte that looked like a line end");
    }
    if (!read.data && bytes[0] == integer_tag && raw.find('\0') == nowhere &&
        std::ranges::count(bytes, integer_tag) > 2 + std::ssize(bytes) / 10) {
        refuse(file, 1, "dropped its zero bytes, or made spaces of them");
    }
    const auto high = std::ranges::find_if(bytes, [](int code) { return code >= 0x80; });
    const auto first_high = static_cast<std::size_t>(high - bytes.begin());
    if (!read.data && first_high < read.reach && raw.find('\0') != nowhere && text::is_utf8(raw)) {
        refuse(file, first_high, "turned its bytes into UTF-8");
    }
    refuse_changed_line_ends(bytes, read, file);
}

void refuse_sprites_sent_as_text(ByteView bytes, std::size_t stated_size, const std::string& file) {
    const std::string_view raw = text::view_of(bytes);
    if (stated_size < raw.size() && raw.find(crlf) < stated_size &&
        count_pairs(raw) == raw.size() - stated_size) {
        refuse(file, raw.find(crlf), "made a CR and LF of each byte that looked like a line end");
    }
}

} // namespace coverdisc::riscos
