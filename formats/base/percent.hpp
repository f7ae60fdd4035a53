// Percent-encoding, as in URLs: a byte is written as % and two hexadecimal digits.
#pragma once

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coverdisc {

/// Writes as %XX each byte for which `needs_escape(byte, offset)` is true. The caller decides about
/// % itself.
std::string percent_encoded_where(std::string_view plain, auto needs_escape) {
    std::string escaped;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        if (const auto code = static_cast<std::uint8_t>(plain[i]); needs_escape(code, i)) {
            escaped += fmt::format("%{:02X}", code);
        } else {
            escaped += plain[i];
        }
    }
    return escaped;
}

/// Writes as %XX each % and each byte that fails `is_safe(byte, offset)`.
std::string percent_encoded(std::string_view plain, auto is_safe) {
    return percent_encoded_where(plain, [&](std::uint8_t code, std::size_t offset) {
        return code == '%' || !is_safe(code, offset);
    });
}

/// The byte that a %XX at the start of `rest` stands for.
inline std::optional<std::uint8_t> leading_percent_escape(std::string_view rest) {
    if (!rest.starts_with('%') || rest.size() < 3) {
        return std::nullopt;
    }
    return text::to_number<std::uint8_t>(rest.substr(1, 2), 16);
}

/// Decodes each %XX for which `is_escape(byte)` is true, and leaves the rest as they are.
std::string percent_decoded(std::string_view escaped, auto is_escape) {
    std::string plain;
    while (!escaped.empty()) {
        if (const auto code = leading_percent_escape(escaped); code && is_escape(*code)) {
            plain += static_cast<char>(*code);
            escaped.remove_prefix(3);
        } else {
            plain += escaped.front();
            escaped.remove_prefix(1);
        }
    }
    return plain;
}

inline std::string percent_decoded(std::string_view escaped) {
    return percent_decoded(escaped, [](std::uint8_t) { return true; });
}

} // namespace coverdisc
