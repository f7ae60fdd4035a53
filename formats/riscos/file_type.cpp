#include "formats/riscos/file_type.hpp"

#include "formats/text.hpp"

namespace coverdisc::riscos {
namespace {

std::optional<std::uint32_t> from_hex(std::string_view digits) {
    return text::to_number<std::uint32_t>(digits, 16);
}

/// A load address of the form &FFFtttdd holds a type and part of a date.
std::optional<FileType> type_in_load_address(std::uint32_t load) {
    if (load >> 20 != 0xFFF) {
        return std::nullopt;
    }
    return static_cast<FileType>((load >> 8) & 0xFFF);
}

} // namespace

TypedName split_suffix(std::string_view host_name) {
    if (const auto comma = host_name.rfind(','); comma != std::string_view::npos && comma > 0) {
        const std::string name{host_name.substr(0, comma)};
        const auto fields = text::split(host_name.substr(comma + 1), '-');
        const auto first = from_hex(fields[0]);
        if (first && fields.size() == 1 && fields[0].size() == 3) {
            return {name, static_cast<FileType>(*first)};
        }
        if (first && fields.size() == 2 && from_hex(fields[1])) {
            return {name, type_in_load_address(*first)};
        }
    }
    return {std::string{host_name}, std::nullopt};
}

} // namespace coverdisc::riscos
