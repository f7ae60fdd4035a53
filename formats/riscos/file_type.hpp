#pragma once

#include "formats/base/time.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::riscos {

/// Twelve bits that RISC OS keeps beside a file's name, in place of an extension.
enum class FileType : std::uint16_t {
    risk_map_data = 0x436,
    archive = 0xDDC,
    obey = 0xFEB,
    sprite = 0xFF9,
    text = 0xFFF,
};

/// "ff9"
std::string to_hex(FileType type);
/// "Sprite", or "&123" for one that is not well known.
std::string name_of(FileType type);

/// The two words that every file has. As a rule, a load word of the form &FFFtttdd holds a type
/// and, with the other word, a date. Otherwise they are load and execution addresses.
struct Stamp {
    std::uint32_t load = 0;
    std::uint32_t exec = 0;

    std::optional<FileType> type() const;
    std::optional<Time> time() const;

    bool operator==(const Stamp&) const = default;
};

struct TypedName {
    std::string name;
    std::optional<FileType> type;
    std::optional<Stamp> stamp;
};

/// Takes apart the names that RISC OS files are given on other systems: `Sprites,ff9` has a type,
/// and `starter,8000-8000` has load and execution addresses instead.
TypedName split_suffix(std::string_view host_name);

} // namespace coverdisc::riscos
