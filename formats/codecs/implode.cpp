#include "formats/codecs/code_tree.hpp"
#include "formats/codecs/codecs.hpp"
#include "formats/codecs/output.hpp"

namespace coverdisc::codecs {
namespace {

constexpr int longest_plain_length = 63;

CodeTree read_tree(LowBits& bits, std::size_t symbols) {
    std::vector<int> lengths;
    for (unsigned runs = bits.read(8) + 1; runs > 0; --runs) {
        const int length = static_cast<int>(bits.read(4)) + 1;
        lengths.insert(lengths.end(), bits.read(4) + 1, length);
    }
    auto nodes =
        lengths.size() == symbols ? CodeTree::canonical(lengths) : std::vector<CodeTree::Node>{};
    // The codes are Deflate's with every bit inverted.
    for (CodeTree::Node& node : nodes) {
        std::swap(node[0], node[1]);
    }
    return {std::move(nodes), BitOrder::low_first};
}

} // namespace

Bytes explode(ByteView packed, std::size_t size, Implosion how) {
    LowBits bits{packed};
    const CodeTree literals =
        how.has_literal_tree ? read_tree(bits, 256) : CodeTree{{}, BitOrder::low_first};
    const CodeTree lengths = read_tree(bits, 64);
    const CodeTree distances = read_tree(bits, 64);
    const int plain_bits = how.has_large_window ? 7 : 6;

    Output out{size, packed};
    while (!out.is_full()) {
        if (bits.read(1) == 1) {
            const int byte =
                how.has_literal_tree ? literals.read(bits) : static_cast<int>(bits.read(8));
            if (byte < 0 || bits.has_overrun()) {
                break;
            }
            out.put(byte);
            continue;
        }
        const std::size_t low = bits.read(plain_bits);
        const int high = distances.read(bits);
        const int length = lengths.read(bits);
        if (high < 0 || length < 0) {
            break;
        }
        const std::size_t more = length == longest_plain_length ? bits.read(8) : 0;
        out.copy((high << plain_bits) + low + 1, how.shortest_match + length + more);
    }
    return out.take();
}

} // namespace coverdisc::codecs
