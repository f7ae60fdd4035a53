#include "formats/codecs/bit_reader.hpp"
#include "formats/codecs/codecs.hpp"
#include "formats/codecs/output.hpp"

#include <vector>

namespace coverdisc::codecs {
namespace {

constexpr int narrowest = 9;
constexpr std::size_t clear_code = 256;
constexpr std::size_t codes_in_a_group = 8;

/// Every string in the table has been written once already, so it is kept as a place in the output.
struct Written {
    std::size_t start = 0;
    std::size_t size = 0;
};

} // namespace

Bytes expand_lzw(ByteView packed, std::size_t size, int widest) {
    if (widest < narrowest || widest > 16) {
        return {};
    }
    LowBits bits{packed};
    Output out{size, packed};
    std::vector<Written> table(clear_code + 1);
    Written previous;
    int width = narrowest;
    for (std::size_t count = 1; !out.is_full(); ++count) {
        if (table.size() >> width != 0 && width < widest) {
            ++width;
        }
        const std::size_t code = bits.read(width);
        if (code == clear_code) {
            // The rest of its group is padding.
            for (; count % codes_in_a_group != 0; ++count) {
                bits.read(width);
            }
            table.resize(clear_code + 1);
            previous = {};
            width = narrowest;
            continue;
        }
        // The previous string is followed by this one's first byte, whatever that turns out to be.
        if (previous.size > 0 && table.size() >> widest == 0) {
            table.push_back({previous.start, previous.size + 1});
        }
        if (code >= table.size() || bits.has_overrun()) {
            break;
        }
        const std::size_t start = out.size();
        if (code < clear_code) {
            out.put(static_cast<unsigned>(code));
        } else {
            out.copy(start - table[code].start, table[code].size);
        }
        previous = {start, out.size() - start};
    }
    return out.take();
}

} // namespace coverdisc::codecs
