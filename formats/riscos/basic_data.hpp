// Files written by BBC BASIC's PRINT#: a run of records, each a tag byte and a value.
#pragma once

#include "formats/base/reader.hpp"
#include "formats/base/writer.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace coverdisc::riscos {

// BASIC V writes &40 for an integer and &80 for a real, but goes by the top bit when it reads.
inline constexpr std::uint8_t string_tag = 0x00;
inline constexpr std::uint8_t integer_tag = 0x40;
inline constexpr std::uint8_t first_real_tag = 0x80;
inline constexpr std::uint8_t eight_byte_real_tag = 0x88;

/// Whether it is nothing but whole records, with the tags that some BASIC writes.
bool looks_like_basic_data(ByteView bytes);

using BasicValue = std::variant<std::int32_t, double, std::string>;

/// Reads the next record, whatever its tag.
BasicValue input_value(Reader& in, std::string_view what);

/// `INPUT#file, n%`: a real is cut towards zero, and a string is an error.
std::int32_t input_integer(Reader& in, std::string_view what);

/// `INPUT#file, s$`: a number is an error.
std::string input_string(Reader& in, std::string_view what);

/// `PRINT#file, n%`
void print_integer(Writer& out, std::int32_t value);

/// `PRINT#file, x`. Throws std::invalid_argument if it is beyond the range of such a real.
void print_real(Writer& out, double value, std::uint8_t tag);

/// `PRINT#file, s$`. Throws std::invalid_argument if it is too long for a BASIC string.
void print_string(Writer& out, std::string_view value);

} // namespace coverdisc::riscos
