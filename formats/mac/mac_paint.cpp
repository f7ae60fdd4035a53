#include "formats/mac/mac_paint.hpp"

#include "formats/base/reader.hpp"
#include "formats/base/text.hpp"
#include "formats/codecs/codecs.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mac {
namespace {

constexpr Size page{576, 720};
constexpr std::size_t row_bytes = page.width / 8;
constexpr std::size_t page_bytes = row_bytes * page.height;
constexpr std::size_t header_size = 512;

/// Files that passed through PCs often keep a MacBinary header, and not always a sound one.
std::size_t wrapper_size(ByteView bytes) {
    constexpr std::size_t mac_binary_size = 128;
    const bool is_wrapped = bytes.size() > mac_binary_size && bytes[0] == 0 &&
                            text::view_of(bytes).substr(65, 4) == "PNTG";
    return is_wrapped ? mac_binary_size : 0;
}

} // namespace

bool looks_like_mac_paint(ByteView bytes) {
    if (wrapper_size(bytes) > 0) {
        return true;
    }
    // Almost anything unpacks to a page. But MacPaint ends a run at the end of every row, and
    // other programs at least give a version, and end where the page does.
    std::size_t at = header_size;
    std::size_t size = 0;
    std::size_t whole_rows = 0;
    while (size < page_bytes && at < bytes.size()) {
        const std::size_t code = bytes[at];
        if (code < 128) {
            size += code + 1;
            at += code + 2;
        } else if (code > 128) {
            size += 257 - code;
            at += 2;
        } else {
            ++at;
        }
        if (size == (whole_rows + 1) * row_bytes) {
            ++whole_rows;
        }
    }
    const bool has_version =
        size > 0 && std::ranges::count(bytes.first(3), 0) == 3 && bytes[3] <= 3;
    // Zeros unpack to whole rows too, as in the Finder's Desktop DB, but take two bytes for each.
    const bool is_mostly_zeros = 2 * (at - header_size) > 3 * size;
    constexpr std::size_t most_padding = 2048;
    return !is_mostly_zeros &&
           (whole_rows >= (has_version ? 32 : page_bytes / row_bytes) ||
            (has_version && size == page_bytes && bytes.size() <= at + most_padding));
}

Image read_mac_paint(ByteView bytes, const std::string& file, Findings* faults) {
    Reader in{bytes, file};
    in.bytes(wrapper_size(bytes) + header_size, "the header");
    Bytes dots = codecs::unpack_bits(in.bytes(in.remaining(), "the picture"), page_bytes);
    if (dots.size() < page_bytes) {
        const std::string message = fmt::format("the picture ends after {} of its {} rows",
                                                dots.size() / row_bytes, page.height);
        if (faults == nullptr || dots.size() < row_bytes) {
            in.fail_at(in.size(), message);
        }
        note(*faults, {Finding::Level::error, file, fmt::format("byte {}", in.size()),
                       message + ", so the rest is left white"});
        dots.resize(page_bytes);
    }
    Image image{page};
    for_each_point(image.bounds(), [&](Point p) {
        const bool is_black = (dots[p.y * row_bytes + p.x / 8] & 0x80 >> p.x % 8) != 0;
        image[p] = Rgba::from(Rgb::from_hex(is_black ? 0 : 0xFFFFFF));
    });
    return image;
}

} // namespace coverdisc::mac
