#include "formats/mac/finder_info.hpp"

#include "formats/mac/mac_roman.hpp"

#include <algorithm>

namespace coverdisc::mac {
namespace {

std::optional<std::string> code(ByteView four) {
    return std::ranges::count(four, 0) == 4 ? std::nullopt : std::optional{from_mac_roman(four)};
}

} // namespace

FinderInfo FinderInfo::from(ByteView type_and_creator, ByteView flags) {
    FinderInfo info;
    std::copy_n(type_and_creator.begin(), std::min<std::size_t>(type_and_creator.size(), 16),
                info.bytes.begin());
    std::copy_n(flags.begin(), std::min<std::size_t>(flags.size(), 8), info.bytes.begin() + 8);
    return info;
}

std::optional<std::string> FinderInfo::type() const {
    return code(ByteView{bytes}.first(4));
}

std::optional<std::string> FinderInfo::creator() const {
    return code(ByteView{bytes}.subspan(4, 4));
}

} // namespace coverdisc::mac
