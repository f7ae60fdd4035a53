#include "formats/riscos/inf.hpp"

#include "formats/base/percent.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::riscos {
namespace {

/// The BBC Micro kept 18 bits, and showed those of its own memory as six digits starting FF.
std::optional<std::uint32_t> read_address(std::string_view digits) {
    const auto address = text::to_number<std::uint32_t>(digits, 16);
    return address && digits.size() == 6 && *address >> 16 == 0xFF ? *address | 0xFF00'0000
                                                                   : address;
}

/// A number, some letters of access, or KEY=value.
bool is_field(std::string_view word) {
    return read_address(word) || word.find('=') != std::string_view::npos ||
           text::equal_ignoring_case(word, "Locked") ||
           word.find_first_not_of("DELRWdelrw/") == std::string_view::npos;
}

} // namespace

std::optional<Inf> read_inf(ByteView bytes) {
    const auto lines = text::words(text::view_of(bytes), "\r\n\x1A");
    const std::string_view line = lines.size() != 1 ? "" : text::trim(lines[0]);
    const bool is_quoted = line.starts_with('"');
    const std::size_t name_end = is_quoted ? line.find('"', 1) : line.find_first_of(" \t");
    if (name_end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string path = is_quoted ? percent_decoded(line.substr(1, name_end - 1))
                                       : std::string{line.substr(0, name_end)};
    const std::string leaf = path.substr(path.rfind('.') + 1);
    // What follows NEXT or a quote is a name, and could be anything.
    const std::string_view rest = line.substr(name_end + 1);
    const auto words = text::words(rest.substr(0, std::min(rest.find(" NEXT "), rest.find('"'))));
    const auto load = words.empty() ? std::nullopt : read_address(words[0]);
    if (!load || leaf.empty() || !std::ranges::all_of(words, is_field)) {
        return std::nullopt;
    }
    const auto exec = words.size() > 1 ? read_address(words[1]) : std::nullopt;
    return Inf{to_bytes(leaf), {*load, exec.value_or(*load)}};
}

Bytes write_inf(const Inf& inf) {
    const std::string name =
        percent_encoded(text::view_of(inf.leaf_name), [](int code, std::size_t) {
            return code > ' ' && code < 0x7F && code != '"';
        });
    const std::string_view quote = name.size() > inf.leaf_name.size() ? "\"" : "";
    return to_bytes(
        fmt::format("{0}{1}{0} {2:08X} {3:08X}\n", quote, name, inf.stamp.load, inf.stamp.exec));
}

} // namespace coverdisc::riscos
