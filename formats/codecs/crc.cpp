#include "formats/codecs/crc.hpp"

#include <libdeflate.h>

#include <array>
#include <bit>

namespace coverdisc::codecs {
namespace {

/// What each byte comes to once it has been followed by 0 to 7 zeros, so that eight bytes can be
/// looked up at once. The low byte of a CRC is the one that the next byte of data meets.
using CrcTables = std::array<std::array<std::uint32_t, 256>, 8>;

constexpr CrcTables make_tables(std::uint32_t (*of_byte)(std::uint32_t)) {
    CrcTables tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        tables[0][byte] = of_byte(byte);
    }
    for (std::size_t zeros = 1; zeros < tables.size(); ++zeros) {
        for (std::size_t byte = 0; byte < 256; ++byte) {
            const std::uint32_t before = tables[zeros - 1][byte];
            tables[zeros][byte] = before >> 8 ^ tables[0][before & 0xFF];
        }
    }
    return tables;
}

template <std::uint32_t polynomial>
constexpr std::uint32_t low_bit_first(std::uint32_t crc) {
    for (int bit = 0; bit < 8; ++bit) {
        crc = crc >> 1 ^ (crc & 1) * polynomial;
    }
    return crc;
}

constexpr std::uint16_t swapped(std::uint32_t word) {
    return static_cast<std::uint16_t>(word << 8 | (word >> 8 & 0xFF));
}

/// It takes the high bit first, so it is kept with its bytes swapped.
constexpr std::uint32_t xmodem_of_byte(std::uint32_t byte) {
    std::uint32_t crc = byte << 8;
    for (int bit = 0; bit < 8; ++bit) {
        crc = crc << 1 ^ (crc >> 15 & 1) * 0x1021;
    }
    return swapped(crc);
}

constexpr CrcTables arc_tables = make_tables(low_bit_first<0xA001>);
constexpr CrcTables disk_copy_tables = make_tables(low_bit_first<0x04C1'1DB7>);
constexpr CrcTables xmodem_tables = make_tables(xmodem_of_byte);

std::uint32_t update_crc(const CrcTables& tables, std::uint32_t crc, ByteView bytes) {
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
        const std::uint8_t* const next = bytes.data();
        crc = tables[0][next[7]] ^ tables[1][next[6]] ^ tables[2][next[5]] ^ tables[3][next[4]] ^
              tables[4][next[3] ^ crc >> 24] ^ tables[5][next[2] ^ (crc >> 16 & 0xFF)] ^
              tables[6][next[1] ^ (crc >> 8 & 0xFF)] ^ tables[7][next[0] ^ (crc & 0xFF)];
    }
    for (const std::uint8_t byte : bytes) {
        crc = crc >> 8 ^ tables[0][(crc ^ byte) & 0xFF];
    }
    return crc;
}

} // namespace

std::uint16_t crc_arc(ByteView bytes) {
    return static_cast<std::uint16_t>(update_crc(arc_tables, 0, bytes));
}

std::uint16_t crc_xmodem(ByteView bytes, std::uint16_t so_far) {
    return swapped(update_crc(xmodem_tables, swapped(so_far), bytes));
}

std::uint32_t crc_disk_copy(ByteView bytes, std::uint32_t so_far) {
    return update_crc(disk_copy_tables, so_far, bytes);
}

std::uint32_t crc_32(ByteView bytes, std::uint32_t so_far) {
    // A null pointer is taken as a request to start again.
    return bytes.empty() ? so_far : libdeflate_crc32(so_far, bytes.data(), bytes.size());
}

std::uint32_t rotating_sum(ByteView bytes) {
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        sum = std::rotr(sum + (bytes[at] << 8 | bytes[at + 1]), 1);
    }
    return sum;
}

std::uint8_t exclusive_or(ByteView bytes) {
    std::uint8_t check = 0;
    for (const std::uint8_t byte : bytes) {
        check ^= byte;
    }
    return check;
}

} // namespace coverdisc::codecs
