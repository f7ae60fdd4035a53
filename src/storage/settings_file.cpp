#include "storage/settings_file.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/base/typed.hpp"
#include "formats/modern/json_input.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace coverdisc {
namespace {

/// Nothing but space and a byte order mark, as in a file that has only been touched.
bool is_blank(std::string_view contents) {
    using namespace std::string_view_literals;
    return contents.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv) == std::string_view::npos;
}

} // namespace

SettingsFile::SettingsFile(SaveFormat format, const StoredFile& file)
    : name_(file.name), json_(std::make_unique<Json>(Json::object())) {
    if (!is_blank(file.contents)) {
        *json_ = read_json(bytes_of(file.contents), file.name);
    }
    if (!json_->is_object()) {
        fail("", "it should be keys and values between { and }");
    }
    if (const auto name = word("format"); name && name != format.name) {
        fail("format", fmt::format("it should be \"{}\"", format.name));
    }
    const auto version = typed::number<int>(word("version").value_or("1"));
    if (!version || *version > format.version) {
        fail("version", version ? "it is from a newer coverdisc" : "it should be a number");
    }
    set("format", format.name);
    set("version", format.version);
}

SettingsFile::~SettingsFile() = default;

const Json* SettingsFile::find(const std::string& key) const {
    const auto found = json_->find(spelling_of(key));
    return found != json_->end() ? &*found : nullptr;
}

std::optional<std::string> SettingsFile::word(const std::string& key) const {
    const Json* value = find(key);
    return value != nullptr ? std::optional{text::lower_case(text::trim(as_typed(*value)))}
                            : std::nullopt;
}

bool SettingsFile::is_on(const std::string& key, bool usual) const {
    const auto given = word(key);
    const auto truth = given ? typed::boolean(*given) : usual;
    if (!truth) {
        fail(key, "it should be on or off");
    }
    return *truth;
}

std::size_t SettingsFile::one_of(const std::string& key, std::span<const char* const> words,
                                 std::size_t usual) const {
    const auto found = std::ranges::find(words, word(key).value_or(words[usual]));
    if (found == words.end()) {
        fail(key, fmt::format("it should be {} or {}",
                              fmt::join(words.begin(), words.end() - 1, ", "), words.back()));
    }
    return found - words.begin();
}

std::string SettingsFile::text(const std::string& key) const {
    const Json* value = find(key);
    if (value != nullptr && !value->is_string()) {
        fail(key, "it should be text in quotes");
    }
    return value != nullptr ? value->get<std::string>() : "";
}

std::vector<std::string> SettingsFile::texts(const std::string& key) const {
    const Json* value = find(key);
    if (value == nullptr) {
        return {};
    }
    try {
        return value->is_string() ? std::vector{text(key)} : value->get<std::vector<std::string>>();
    } catch (const Json::exception&) {
        fail(key, "it should be a list of texts in quotes");
    }
}

void SettingsFile::fail(const std::string& key, const std::string& cause) const {
    throw InputError(name_, key, cause);
}

void SettingsFile::set(const std::string& key, const Json& value) {
    (*json_)[spelling_of(key)] = value;
}

void SettingsFile::turn(const std::string& key, bool on) {
    set(key, on ? "on" : "off");
}

std::string SettingsFile::write() const {
    // A path need not be valid UTF-8.
    return json_->dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string SettingsFile::spelling_of(const std::string& key) const {
    for (const auto& item : json_->items()) {
        if (text::lower_case(text::trim(item.key())) == key) {
            return item.key();
        }
    }
    return key;
}

} // namespace coverdisc
