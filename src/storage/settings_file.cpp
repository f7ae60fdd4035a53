#include "storage/settings_file.hpp"

#include "formats/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc {
namespace {

/// Nothing but space and a byte order mark, as in a file that has only been touched.
bool is_blank(std::string_view contents) {
    using namespace std::string_view_literals;
    return contents.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv) == std::string_view::npos;
}

} // namespace

SettingsFile::SettingsFile(JsonFormat format, const StoredFile& file)
    : given_(JsonInput::parse(is_blank(file.contents) ? bytes_of("{}") : bytes_of(file.contents),
                              file.name, format)),
      written_(format.header()) {}

std::string SettingsFile::word(const std::string& key, const std::string& usual) const {
    const auto value = find(key);
    return value ? text::lower_case(text::trim(value->as_typed())) : usual;
}

bool SettingsFile::is_on(const std::string& key, bool usual) const {
    const auto value = find(key);
    return value ? value->boolean() : usual;
}

std::size_t SettingsFile::one_of(const std::string& key, std::span<const char* const> words,
                                 std::size_t usual) const {
    const auto found = std::ranges::find(words, word(key, words[usual]));
    if (found == words.end()) {
        given_[key].fail(fmt::format("it should be {} or {}",
                                     fmt::join(words.begin(), words.end() - 1, ", "),
                                     words.back()));
    }
    return found - words.begin();
}

std::string SettingsFile::text(const std::string& key) const {
    const auto value = find(key);
    return value ? value->string() : "";
}

std::vector<std::string> SettingsFile::texts(const std::string& key) const {
    const auto value = find(key);
    if (!value) {
        return {};
    }
    return value->is_string() ? std::vector{value->string()} : value->strings();
}

std::string SettingsFile::write() const {
    JsonObject all = written_;
    all.update(given_.members(written_));
    return all.lines();
}

} // namespace coverdisc
