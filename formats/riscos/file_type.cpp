#include "formats/riscos/file_type.hpp"

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <map>

namespace coverdisc::riscos {
namespace {

std::optional<std::uint32_t> from_hex(std::string_view digits) {
    return text::to_number<std::uint32_t>(digits, 16);
}

} // namespace

std::string to_hex(FileType type) {
    return fmt::format("{:03x}", static_cast<int>(type));
}

std::string name_of(FileType type) {
    static const std::map<int, std::string> names{
        {0x3FB, "ArcFS"},    {0x436, "MapData"},  {0x68E, "PackDir"},  {0x695, "GIF"},
        {0xA91, "Zip"},      {0xAFF, "DrawFile"}, {0xB60, "PNG"},      {0xC85, "JPEG"},
        {0xDDC, "Archive"},  {0xFAF, "HTML"},     {0xFCA, "Squash"},   {0xFEB, "Obey"},
        {0xFEC, "Template"}, {0xFED, "Palette"},  {0xFF7, "BBC font"}, {0xFF8, "Absolute"},
        {0xFF9, "Sprite"},   {0xFFA, "Module"},   {0xFFB, "BASIC"},    {0xFFC, "Utility"},
        {0xFFD, "Data"},     {0xFFE, "Command"},  {0xFFF, "Text"}};
    const auto found = names.find(static_cast<int>(type));
    return found != names.end() ? found->second : fmt::format("&{:03X}", static_cast<int>(type));
}

std::optional<FileType> Stamp::type() const {
    // RISC OS's FileSwitch takes two equal words as addresses. So are two that start with &FFFF,
    // which on a BBC Micro means the main processor's memory: &FFFF0E00 is where BASIC loads.
    const bool are_addresses = load == exec || (load & exec) >> 16 == 0xFFFF;
    if (load >> 20 != 0xFFF || are_addresses) {
        return std::nullopt;
    }
    return static_cast<FileType>((load >> 8) & 0xFFF);
}

std::optional<Time> Stamp::time() const {
    constexpr std::int64_t from_1900_to_1970 = 220'898'880'000;
    const std::int64_t since_1900 = std::int64_t{load & 0xFF} << 32 | exec;
    if (!type() || since_1900 == 0) {
        return std::nullopt;
    }
    return Time{since_1900 - from_1900_to_1970};
}

TypedName split_suffix(std::string_view host_name) {
    if (const auto comma = host_name.rfind(','); comma != std::string_view::npos && comma > 0) {
        const std::string name{host_name.substr(0, comma)};
        const auto fields = text::split(host_name.substr(comma + 1), '-');
        const auto first = from_hex(fields[0]);
        if (first && fields.size() == 1 && fields[0].size() == 3) {
            return {name, static_cast<FileType>(*first)};
        }
        if (const auto second = fields.size() == 2 ? from_hex(fields[1]) : std::nullopt;
            first && second) {
            const Stamp stamp{*first, *second};
            return {name, stamp.type(), stamp};
        }
    }
    return {std::string{host_name}};
}

} // namespace coverdisc::riscos
