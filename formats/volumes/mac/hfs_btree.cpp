#include "formats/volumes/mac/hfs_btree.hpp"

#include "formats/base/findings.hpp"

#include <fmt/core.h>

#include <set>

namespace coverdisc::hfs {

void for_each_record(const Source& tree, std::string_view what,
                     const std::function<void(const Fields& key, const Fields& data)>& visit) {
    constexpr std::uint64_t node_size = 512;
    constexpr std::size_t most_records = node_size / 4;
    constexpr unsigned leaf = 0xFF;
    // The leaves are linked, so the index is not needed. Freed nodes still hold old records.
    std::set<std::uint32_t> seen;
    const Fields header{tree, {0, node_size}, what};
    std::size_t count = 0;
    for (std::uint32_t number = header.u32_be(24); number != 0;) {
        const Fields node{tree, {number * node_size, node_size}, what};
        if (!seen.insert(number).second || node.u8(8) != leaf || node.u16_be(10) > most_records) {
            throw InputError(tree.name(), fmt::format("node {}", number),
                             fmt::format("{} is damaged, and what follows in it is lost", what));
        }
        for (std::size_t i = 0; i < node.u16_be(10); ++i) {
            const Fields record = node.from(node.u16_be(node_size - 2 - 2 * i));
            if (const std::size_t key_size = record.u8(0) + 1; key_size > 1) {
                visit(record.part(0, key_size), record.from(key_size + key_size % 2));
            }
        }
        count += node.u16_be(10);
        number = node.u32_be(0);
    }
    if (count < header.u32_be(20)) {
        throw InputError(tree.name(), "",
                         fmt::format("{} is damaged: only {} of its {} records can be found", what,
                                     count, header.u32_be(20)));
    }
}

} // namespace coverdisc::hfs
