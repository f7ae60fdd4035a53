#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::riscos {

/// Twelve bits that RISC OS keeps beside a file's name, in place of an extension.
enum class FileType : std::uint16_t {
    risk_map_data = 0x436,
    sprite = 0xFF9,
};

struct TypedName {
    std::string name;
    std::optional<FileType> type;
};

/// Takes apart the names that RISC OS files are given on other systems: `Sprites,ff9` has a type,
/// and `starter,8000-8000` has load and execution addresses instead.
TypedName split_suffix(std::string_view host_name);

} // namespace coverdisc::riscos
