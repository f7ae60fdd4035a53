#include "core/save_file.hpp"

#include "formats/findings.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace coverdisc {
namespace {
using Json = nlohmann::ordered_json;
}

template <class Value>
Value SaveFile::field(const std::string& key) const {
    try {
        return json_->at(key).get<Value>();
    } catch (const Json::exception&) {
        fail(key, "the saved game is damaged: this is missing or of the wrong type");
    }
}

SaveFile::SaveFile(SaveFormat format)
    : json_(std::make_unique<Json>(Json{{"format", format.name}, {"version", format.version}})) {}

SaveFile::SaveFile(SaveFormat format, const StoredFile& file) : name_(file.name) {
    // Nothing in a save is nested, and copying a deep nest would overflow the stack.
    const auto keep_shallow = [](int depth, Json::parse_event_t, Json&) { return depth <= 2; };
    try {
        json_ = std::make_unique<Json>(Json::parse(file.contents, keep_shallow));
    } catch (const Json::parse_error& error) {
        fail(fmt::format("byte {}", error.byte), "the saved game is damaged: it is not JSON");
    } catch (const Json::exception&) {
        fail("", "the saved game is damaged: it holds a number that is out of range");
    }
    if (text("format") != format.name) {
        fail("format", fmt::format("this is not a {}", format.name));
    }
    if (const auto version = field<long long>("version"); version > format.version) {
        fail("version", fmt::format("the game is in format {}, and this coverdisc reads up to "
                                    "format {}: it needs a newer one",
                                    version, format.version));
    }
}

SaveFile::~SaveFile() = default;

void SaveFile::set(const std::string& key, const std::string& text) {
    (*json_)[key] = text;
}

void SaveFile::set(const std::string& key, const std::vector<std::string>& lines) {
    (*json_)[key] = lines;
}

void SaveFile::set(const std::string& key, std::uint64_t number) {
    set(key, std::to_string(number));
}

std::string SaveFile::write() const {
    // A bot's command need not be valid UTF-8.
    return json_->dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string SaveFile::text(const std::string& key) const {
    return field<std::string>(key);
}

std::vector<std::string> SaveFile::lines(const std::string& key) const {
    return field<std::vector<std::string>>(key);
}

std::uint64_t SaveFile::number(const std::string& key) const {
    const std::string digits = text(key);
    const auto value = text::to_number<std::uint64_t>(digits);
    if (!value) {
        fail(key, fmt::format("'{}' is not a 64-bit number", digits));
    }
    return *value;
}

void SaveFile::fail(std::string where, std::string message) const {
    throw InputError(name_, std::move(where), std::move(message));
}

} // namespace coverdisc
