#include "formats/codecs/bit_reader.hpp"
#include "formats/codecs/codecs.hpp"
#include "formats/codecs/output.hpp"

#include <array>
#include <vector>

namespace coverdisc::codecs {
namespace {

constexpr int widest = 13;
constexpr unsigned code_count = 1U << widest;
constexpr unsigned escape = 256;
constexpr unsigned widen = 1;
constexpr unsigned prune = 2;

/// Each string is an earlier one and a byte. The links are followed afresh each time, because a
/// code can be freed and given again while others still point to it.
class Strings {
public:
    Strings() { prefixes_.fill(unused); }

    /// Takes the lowest free code, and returns it. With none, it returns one that is never read.
    unsigned add(unsigned prefix, std::uint8_t last) {
        while (next_ < code_count && prefixes_[next_] != unused) {
            ++next_;
        }
        prefixes_[next_] = static_cast<std::uint16_t>(prefix);
        lasts_[next_] = last;
        return next_;
    }

    void set_last(unsigned code, std::uint8_t last) { lasts_[code] = last; }

    void free_leaves() {
        std::array<bool, code_count> is_prefix{};
        for (unsigned code = escape + 1; code < code_count; ++code) {
            is_prefix[prefixes_[code]] = true;
        }
        for (unsigned code = escape + 1; code < code_count; ++code) {
            prefixes_[code] = is_prefix[code] ? prefixes_[code] : unused;
        }
        next_ = escape + 1;
    }

    /// Last byte first. Empty if the links lead to a free code, or round in a loop.
    ByteView backwards(unsigned code) {
        std::size_t size = 0;
        for (; code > escape && size < code_count; code = prefixes_[code]) {
            spelling_[size++] = lasts_[code];
        }
        spelling_[size++] = static_cast<std::uint8_t>(code);
        return {spelling_.data(), code < escape ? size : 0};
    }

private:
    static constexpr std::uint16_t unused = escape;

    std::array<std::uint16_t, code_count + 1> prefixes_{};
    std::array<std::uint8_t, code_count + 1> lasts_{};
    std::array<std::uint8_t, code_count + 1> spelling_{};
    unsigned next_ = escape + 1;
};

} // namespace

Bytes unshrink(ByteView packed, std::size_t size) {
    LowBits bits{packed};
    Output out{size, packed};
    Strings strings;
    int width = 9;
    unsigned previous = escape;
    std::uint8_t first_byte = 0;
    while (!out.is_full()) {
        const unsigned code = bits.read(width);
        if (code == escape) {
            const unsigned command = bits.read(width);
            if (command == widen && width < widest) {
                ++width;
            } else if (command == prune) {
                strings.free_leaves();
            } else {
                break;
            }
            continue;
        }
        // `code` may be the very one that is added, so that is given a likely last byte first.
        const unsigned added = previous == escape ? code_count : strings.add(previous, first_byte);
        const ByteView string = strings.backwards(code);
        if (string.empty() || bits.has_overrun()) {
            break;
        }
        std::ranges::reverse_copy(string, out.extend(string.size()));
        first_byte = string.back();
        strings.set_last(added, first_byte);
        previous = code;
    }
    return out.take();
}

} // namespace coverdisc::codecs
