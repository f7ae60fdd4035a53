#include "formats/volumes/host_names.hpp"

#include "formats/base/percent.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {
namespace {

constexpr std::string_view copy_mark = "%~";
/// Most file systems allow 255 bytes. The rest is for a number, a suffix and a sidecar's affix.
constexpr std::size_t longest_name = 220;

bool is_control(unsigned char code) {
    return code < ' ' || code == 0x7F;
}

/// No other escapes are decoded, so that a name such as "100%41" can be left as it is.
bool is_ever_escaped(std::uint8_t code) {
    return is_control(code) || code == '%' || code == ',' || code == '.';
}

std::string escape(std::string_view name, bool could_seem_typed) {
    const bool is_special = name == "." || name == ".." || name.starts_with("._");
    const bool seems_typed = could_seem_typed && riscos::split_suffix(name).name != name;
    return percent_encoded_where(name, [&](std::uint8_t code, std::size_t i) {
        const std::string_view rest = name.substr(i);
        const auto seems_escaped = leading_percent_escape(rest);
        return is_control(code) || code == '/' || (is_special && i == 0) ||
               (seems_typed && i == name.rfind(',')) ||
               (seems_escaped && is_ever_escaped(*seems_escaped)) || rest.starts_with(copy_mark);
    });
}

std::string suffix_for(const Entry& file) {
    const riscos::TypedName stored = riscos::split_suffix(file.stored_name);
    if (stored.name == file.name && stored.name != file.stored_name) {
        return file.stored_name.substr(stored.name.size());
    }
    if (file.file_type) {
        return ',' + to_hex(*file.file_type);
    }
    return file.stamp ? fmt::format(",{:x}-{:x}", file.stamp->load, file.stamp->exec) : "";
}

} // namespace

HostName to_host_name(const Entry& entry, int copy) {
    const std::string suffix = entry.is_folder ? "" : suffix_for(entry);
    std::string name = escape(entry.name, !entry.is_folder && suffix.empty());
    const bool is_shortened = name.size() > longest_name;
    if (is_shortened) {
        // Not in the middle of a character.
        std::size_t end = longest_name;
        while (end > 0 && (name[end] & 0xC0) == 0x80) {
            --end;
        }
        name.resize(end);
    }
    if (copy > 1 || is_shortened || name.empty()) {
        name += fmt::format("{}{}", copy_mark, copy);
    }
    return {name + suffix, is_shortened};
}

Entry from_host_name(std::string stored_name, bool is_folder) {
    Entry entry =
        is_folder ? Entry::folder(std::move(stored_name)) : Entry::file(std::move(stored_name));
    entry.take_suffix_from_name();

    std::string_view escaped = entry.name;
    const std::size_t mark = escaped.rfind(copy_mark);
    if (mark != std::string_view::npos &&
        text::to_number<unsigned>(escaped.substr(mark + copy_mark.size()))) {
        escaped = escaped.substr(0, mark);
    }
    // A name that only looks escaped is left as it is.
    const std::string name = percent_decoded(escaped, is_ever_escaped);
    if (escape(name, !is_folder && entry.name == entry.stored_name) == escaped) {
        entry.name = name;
    }
    return entry;
}

} // namespace coverdisc
