#include "formats/codecs/crc.hpp"

#include <zlib.h>

#include <array>

namespace coverdisc::codecs {
namespace {

/// What each byte comes to, after `step` has been taken for each of its bits.
template <class Step>
constexpr std::array<std::uint16_t, 256> make_table(int shift, Step step) {
    std::array<std::uint16_t, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        unsigned crc = byte << shift;
        for (int bit = 0; bit < 8; ++bit) {
            crc = step(crc);
        }
        table[byte] = static_cast<std::uint16_t>(crc);
    }
    return table;
}

constexpr auto arc_table = make_table(0, [](unsigned c) { return c >> 1 ^ (c & 1) * 0xA001; });
constexpr auto xmodem_table =
    make_table(8, [](unsigned c) { return c << 1 ^ (c >> 15 & 1) * 0x1021; });

} // namespace

std::uint16_t crc_arc(ByteView bytes) {
    std::uint16_t crc = 0;
    for (const std::uint8_t byte : bytes) {
        crc = static_cast<std::uint16_t>(crc >> 8 ^ arc_table[(crc ^ byte) & 0xFF]);
    }
    return crc;
}

std::uint16_t crc_xmodem(ByteView bytes) {
    std::uint16_t crc = 0;
    for (const std::uint8_t byte : bytes) {
        crc = static_cast<std::uint16_t>(crc << 8 ^ xmodem_table[crc >> 8 ^ byte]);
    }
    return crc;
}

std::uint32_t crc_32(ByteView bytes, std::uint32_t so_far) {
    // zlib takes a null pointer as a request to start again.
    return bytes.empty() ? so_far
                         : static_cast<std::uint32_t>(crc32_z(so_far, bytes.data(), bytes.size()));
}

} // namespace coverdisc::codecs
