#include "storage/save_file.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/typed.hpp"
#include "formats/modern/json_input.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {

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
    try {
        json_ = std::make_unique<Json>(read_json(bytes_of(file.contents), name_));
    } catch (const InputError& error) {
        fail(error.finding().where, "the saved game is damaged: " + error.finding().message);
    }
    if (text("format") != format.name) {
        fail("format", fmt::format("this is not a {}", format.name));
    }
    const auto version = typed::number<long long>(as_typed(field<Json>("version")));
    if (!version) {
        fail("version", "the saved game is damaged: this is not a whole number");
    }
    if (*version > format.version) {
        fail("version", fmt::format("the game is in format {}, and this coverdisc reads up to "
                                    "format {}: it needs a newer one",
                                    *version, format.version));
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

bool SaveFile::has(const std::string& key) const {
    return json_->contains(key);
}

std::string SaveFile::text(const std::string& key) const {
    return field<std::string>(key);
}

std::vector<std::string> SaveFile::lines(const std::string& key) const {
    return field<std::vector<std::string>>(key);
}

std::uint64_t SaveFile::number(const std::string& key) const {
    const std::string digits = text(key);
    const auto value = typed::number<std::uint64_t>(digits);
    if (!value) {
        fail(key, fmt::format("'{}' is not a 64-bit number", digits));
    }
    return *value;
}

void SaveFile::fail(std::string where, std::string message) const {
    throw InputError(name_, std::move(where), std::move(message));
}

} // namespace coverdisc
