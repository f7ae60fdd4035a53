#include "formats/riscos/transfer_damage.hpp"

#include "formats/base/ascii.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/reader.hpp"
#include "formats/base/text.hpp"
#include "formats/riscos/basic_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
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
        const Attempt again = attempt_map_data(mended, "");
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

/// Whether these are spread as coordinates would be after losing bit 7: over several spans of 256,
/// and all through the lower half of a span. A sound map, even a grid, would stray into the upper.
bool fills_lower_halves(const std::vector<int>& coordinates) {
    std::set<int> spans;
    std::set<int> sixteenths;
    for (const int coordinate : coordinates) {
        spans.insert(coordinate >> 8);
        sixteenths.insert(coordinate >> 4 & 15);
    }
    return spans.size() >= 3 && sixteenths.size() == 8;
}

bool has_stripped_coordinates(const MapData& data) {
    std::vector<int> xs;
    std::vector<int> ys;
    for (const MapData::Territory& territory : data.territories) {
        for (const MapData::Position flood : territory.floods) {
            xs.push_back(flood.x);
            ys.push_back(flood.y);
        }
        xs.push_back(territory.number.x);
        ys.push_back(territory.number.y);
    }
    return fills_lower_halves(xs) && fills_lower_halves(ys);
}

/// A real that has lost the top bit of its tag reads as an empty string. This is whether one after
/// another makes sense once that bit, and the exponent's, are put back.
bool has_stripped_reals(ByteView bytes, std::size_t reach) {
    constexpr int most_tries = 32;
    constexpr int convincing = 6;
    constexpr int largest_exponent = 16;
    Bytes mended{bytes.begin(), bytes.end()};
    int found = 0;
    for (int tries = 0; tries < most_tries && found < convincing; ++tries) {
        if (reach < 2 || reach + 4 > mended.size() || mended[reach - 2] != string_tag ||
            mended[reach - 1] != 0 || mended[reach + 3] > largest_exponent) {
            break;
        }
        mended[reach - 2] = first_real_tag;
        if (mended[reach + 3] != 0) {
            mended[reach + 3] |= 0x80U;
            ++found;
        }
        reach = attempt_map_data(mended, "").reach;
    }
    return found == convincing;
}

void refuse_stripped_bits(ByteView bytes, const Attempt& read, const std::string& file) {
    if (text::is_ascii(text::view_of(bytes)) &&
        (read.data ? has_stripped_coordinates(*read.data)
                   : has_stripped_reals(bytes, read.reach))) {
        refuse(file, 0, "kept only seven bits of each byte");
    }
}

/// To DOS and CP/M, a text file ends at its first Ctrl-Z. In a MapData that is nearly always the
/// last byte of an integer, such as neighbour 26.
void refuse_cut_at_ctrl_z(ByteView bytes, const Attempt& read, const std::string& file) {
    constexpr char ctrl_z = 26;
    const std::string_view raw = text::view_of(bytes);
    const std::size_t end = std::min(raw.find(ctrl_z), raw.size());
    if (read.data || end < 4 || raw.substr(end - 4, 3) != std::string_view{"\x40\0\0", 3} ||
        raw.find_first_not_of(ctrl_z, end) != nowhere || read.reach + 3 < end) {
        return;
    }
    if (end < raw.size()) {
        refuse(file, end, "stopped at a Ctrl-Z, so the file ends at its first byte 26");
    }
    // With no Ctrl-Z left to show for it, it may have been cut here by chance.
    throw InputError(file, read.fault.where,
                     read.fault.message + "; if the next byte was 26, then whatever copied it as "
                                          "text took that for a Ctrl-Z, and stopped");
}

} // namespace

Attempt attempt_map_data(ByteView bytes, const std::string& file) {
    Reader in{bytes, file};
    try {
        MapData data = read_map_data(in);
        return {std::move(data), {}, in.offset()};
    } catch (const InputError& error) {
        return {std::nullopt, error.finding(), in.offset()};
    }
}

void refuse_map_data_sent_as_text(ByteView bytes, const Attempt& read, const std::string& file) {
    const std::string_view raw = text::view_of(bytes);
    if (bytes.empty() || bytes.size() > 1 << 20) {
        return;
    }
    refuse_stripped_bits(bytes, read, file);
    if (bytes[0] != integer_tag && bytes[0] < first_real_tag) {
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
    const std::size_t first_high = text::ascii_length(raw);
    if (!read.data && first_high < read.reach && raw.find('\0') != nowhere && text::is_utf8(raw)) {
        refuse(file, first_high, "turned its bytes into UTF-8");
    }
    refuse_changed_line_ends(bytes, read, file);
    refuse_cut_at_ctrl_z(bytes, read, file);
}

void refuse_sprites_sent_as_text(ByteView bytes, std::size_t stated_size, const std::string& file) {
    const std::string_view raw = text::view_of(bytes);
    if (stated_size < raw.size() && raw.find(crlf) < stated_size &&
        count_pairs(raw) == raw.size() - stated_size) {
        refuse(file, raw.find(crlf), "made a CR and LF of each byte that looked like a line end");
    }
}

} // namespace coverdisc::riscos
