#pragma once

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace coverdisc {

/// Writes as %XX each % and each byte that fails `is_safe(byte, place)`.
std::string percent_encoded(std::string_view plain, auto is_safe) {
    std::string escaped;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const auto code = static_cast<std::uint8_t>(plain[i]);
        escaped +=
            code != '%' && is_safe(code, i) ? std::string{plain[i]} : fmt::format("%{:02X}", code);
    }
    return escaped;
}

inline std::string percent_decoded(std::string_view escaped) {
    std::string plain;
    for (std::size_t i = 0; i < escaped.size(); ++i) {
        const auto code = escaped[i] == '%'
                              ? text::to_number<std::uint8_t>(escaped.substr(i + 1, 2), 16)
                              : std::nullopt;
        plain += code ? static_cast<char>(*code) : escaped[i];
        i += code ? 2 : 0;
    }
    return plain;
}

} // namespace coverdisc
