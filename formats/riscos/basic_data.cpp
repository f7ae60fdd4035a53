#include "formats/riscos/basic_data.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "formats/riscos/latin1.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>

namespace coverdisc::riscos {
namespace {

/// A five-byte real's top bit would always be set, so the sign is kept there instead.
constexpr std::uint32_t top_bit = 0x8000'0000;

std::string read_string(Reader& in, std::string_view what) {
    const ByteView backwards = in.bytes(in.u8(what), what);
    return from_latin1(Bytes{backwards.rbegin(), backwards.rend()});
}

double read_five_byte_real(Reader& in, std::string_view what) {
    const std::uint32_t mantissa = in.u32_le(what);
    const int exponent = in.u8(what);
    if (mantissa == 0 && exponent == 0) {
        return 0;
    }
    const double magnitude = std::ldexp(mantissa | top_bit, exponent - 160);
    return (mantissa & top_bit) != 0 ? -magnitude : magnitude;
}

double read_eight_byte_real(Reader& in, std::string_view what) {
    const std::uint64_t high_word = in.u32_le(what);
    return std::bit_cast<double>(high_word << 32 | in.u32_le(what));
}

} // namespace

bool looks_like_basic_data(ByteView bytes) {
    constexpr std::uint8_t bbc_micro_real_tag = 0xFF;
    constexpr std::array tags{string_tag, integer_tag, first_real_tag, eight_byte_real_tag,
                              bbc_micro_real_tag};
    Reader in{bytes, ""};
    try {
        while (in.remaining() > 0 && std::ranges::count(tags, bytes[in.offset()]) > 0) {
            input_value(in, "");
        }
    } catch (const InputError&) {
        return false;
    }
    // Zeros alone would be empty strings.
    return in.remaining() == 0 && std::ranges::count(bytes, 0) < std::ssize(bytes);
}

BasicValue input_value(Reader& in, std::string_view what) {
    const std::uint8_t tag = in.u8(what);
    if (tag == string_tag) {
        return read_string(in, what);
    }
    if (tag < first_real_tag) {
        return static_cast<std::int32_t>(in.u32_be(what));
    }
    return tag == eight_byte_real_tag ? read_eight_byte_real(in, what)
                                      : read_five_byte_real(in, what);
}

std::int32_t input_integer(Reader& in, std::string_view what) {
    const std::size_t start = in.offset();
    const BasicValue value = input_value(in, what);
    if (const auto* string = std::get_if<std::string>(&value)) {
        in.fail_at(start, fmt::format("{} should be a number, but is the string \"{}\"", what,
                                      text::printable(*string)));
    }
    if (const auto* integer = std::get_if<std::int32_t>(&value)) {
        return *integer;
    }
    using Limits = std::numeric_limits<std::int32_t>;
    const double whole = std::trunc(std::get<double>(value));
    if (std::isnan(whole) || whole < Limits::min() || whole > Limits::max()) {
        in.fail_at(start, fmt::format("{} is {}, which does not fit an integer", what, whole));
    }
    return static_cast<std::int32_t>(whole);
}

std::string input_string(Reader& in, std::string_view what) {
    const std::size_t start = in.offset();
    BasicValue value = input_value(in, what);
    if (!std::holds_alternative<std::string>(value)) {
        in.fail_at(start, fmt::format("{} should be a string, but is a number", what));
    }
    return std::get<std::string>(std::move(value));
}

void print_integer(Writer& out, std::int32_t value) {
    out.u8(integer_tag);
    out.u32_be(static_cast<std::uint32_t>(value));
}

void print_real(Writer& out, double value, std::uint8_t tag) {
    out.u8(tag);
    if (tag == eight_byte_real_tag) {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        out.u32_le(static_cast<std::uint32_t>(bits >> 32));
        out.u32_le(static_cast<std::uint32_t>(bits));
        return;
    }
    int exponent = 0;
    const double rounded = std::round(std::ldexp(std::frexp(std::abs(value), &exponent), 32));
    // Rounding may have carried into one more bit.
    int width = 0;
    const auto mantissa = static_cast<std::uint32_t>(std::ldexp(std::frexp(rounded, &width), 32));
    exponent = value == 0 ? 0 : exponent + width - 32 + 128;
    if (!std::in_range<std::uint8_t>(exponent)) {
        throw std::invalid_argument("it is beyond the range of a five-byte real");
    }
    out.u32_le(value < 0 ? mantissa : mantissa & ~top_bit);
    out.u8(static_cast<std::uint8_t>(exponent));
}

void print_string(Writer& out, std::string_view value) {
    const Bytes codes = to_latin1(value);
    if (from_latin1(codes) != text::composed(std::string{value}) &&
        value.find("\uFFFD") == std::string_view::npos) {
        throw std::invalid_argument("it has a character that Acorn Latin-1 lacks");
    }
    if (codes.size() > std::numeric_limits<std::uint8_t>::max()) {
        throw std::invalid_argument("a BASIC string holds at most 255 characters");
    }
    out.u8(string_tag);
    out.u8(static_cast<std::uint8_t>(codes.size()));
    out.bytes(Bytes{codes.rbegin(), codes.rend()});
}

} // namespace coverdisc::riscos
