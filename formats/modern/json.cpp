// The one source that uses nlohmann-json.
#include "formats/base/base64.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/limits.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"
#include "formats/base/typed.hpp"
#include "formats/modern/json_input.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace coverdisc {
namespace {

std::string compact(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Parsing does not recurse, but writing a value out again does.
bool is_nested_too_deeply(const nlohmann::json& root) {
    std::vector<const nlohmann::json*> level{&root};
    for (std::size_t depth = 0; depth < limits::json_depth && !level.empty(); ++depth) {
        for (const nlohmann::json* parent : std::exchange(level, {})) {
            for (const nlohmann::json& child : *parent) {
                if (child.is_structured()) {
                    level.push_back(&child);
                }
            }
        }
    }
    return !level.empty();
}

nlohmann::json parse_json(const std::string& text, const std::string& file) {
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        constexpr std::size_t longest_cause = 200;
        const std::string_view cause = error.what();
        throw InputError(
            file, fmt::format("line {}", text::line_number(text, error.byte - 1)),
            fmt::format("it is not JSON:{}", cause.substr(cause.find(':') + 1, longest_cause)));
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(file, "", "it has a number that is too large");
    }
}

bool is_same_word(std::string_view typed, std::string_view word) {
    return text::equal_ignoring_case(text::trim(typed), word);
}

} // namespace

Json::Json(double number) : text_(compact(number)) {}

Json::Json(std::string_view string) : text_(compact(string)) {}

Json::Json(const JsonObject& object) : text_(object.text()) {}

Json Json::from_text(std::string text) {
    Json json;
    json.text_ = std::move(text);
    return json;
}

Json& JsonObject::operator[](std::string_view key) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    return (found != members_.end() ? *found : members_.emplace_back(Member{std::string{key}}))
        .value;
}

void JsonObject::update(const JsonObject& others) {
    for (const auto& [key, value] : others.members_) {
        (*this)[key] = value;
    }
}

std::string JsonObject::text() const {
    std::string all = "{";
    for (const auto& [key, value] : members_) {
        all += (all.size() > 1 ? "," : "") + compact(key) + ':';
        all += value.text();
    }
    return std::move(all) + '}';
}

std::string JsonObject::lines() const {
    std::string all = "{";
    for (const auto& [key, value] : members_) {
        all += (all.size() > 1 ? ",\n  " : "\n  ") + compact(key) + ": ";
        all += value.text();
    }
    return std::move(all) + "\n}\n";
}

bool JsonFormat::is_claimed_by(ByteView bytes) const {
    // UTF-16 differs from ASCII only by its zero bytes and its byte order mark.
    using namespace std::string_view_literals;
    const std::string_view whole = text::view_of(bytes);
    const std::size_t start = whole.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    if (start == std::string_view::npos || whole[start] != '{') {
        return false;
    }
    std::string ascii{whole};
    std::erase(ascii, '\0');
    return ascii.find("\"format\"") != std::string::npos &&
           ascii.find(compact(name)) != std::string::npos;
}

JsonInput::JsonInput(std::shared_ptr<const nlohmann::json> value, std::string file,
                     std::string where)
    : value_(std::move(value)), file_(std::move(file)), where_(std::move(where)) {}

JsonInput JsonInput::inner(const nlohmann::json& value, std::string where) const {
    return {{value_, &value}, file_, std::move(where)};
}

std::string JsonInput::path_to(const std::string& key) const {
    return where_.empty() ? key : where_ + '.' + key;
}

JsonInput JsonInput::parse(ByteView bytes, const std::string& file) {
    JsonInput root{std::make_shared<nlohmann::json>(parse_json(read_typed_text(bytes, file), file)),
                   file, ""};
    if (is_nested_too_deeply(*root.value_)) {
        root.fail(fmt::format("it is nested too deeply: the limit is {}", limits::json_depth));
    }
    return root;
}

JsonInput JsonInput::parse(ByteView bytes, const std::string& file, JsonFormat format) {
    JsonInput root = parse(bytes, file);
    if (!root.is_object()) {
        root.fail("it should be keys and values between { and }");
    }
    if (const auto name = root.find("format");
        name && !is_same_word(name->as_typed(), format.name)) {
        name->fail(fmt::format("it should be \"{}\"", format.name));
    }
    if (const auto version = root.find("version");
        version && std::cmp_greater(version->unsigned_64(), format.version)) {
        version->fail(fmt::format("it is in format {}, and this coverdisc reads up to format {}: "
                                  "it needs a newer coverdisc",
                                  version->unsigned_64(), format.version));
    }
    return root;
}

bool JsonInput::is_null() const {
    return value_->is_null();
}

bool JsonInput::is_string() const {
    return value_->is_string();
}

bool JsonInput::is_number() const {
    return value_->is_number();
}

bool JsonInput::is_integer() const {
    return value_->is_number_integer();
}

bool JsonInput::is_object() const {
    return value_->is_object();
}

std::optional<JsonInput> JsonInput::find(const std::string& key) const {
    if (!is_object()) {
        return std::nullopt;
    }
    if (const auto exact = value_->find(key); exact != value_->end()) {
        return inner(*exact, path_to(key));
    }
    for (const auto& [name, value] : value_->get_ref<const nlohmann::json::object_t&>()) {
        if (is_same_word(name, key)) {
            return inner(value, path_to(key));
        }
    }
    return std::nullopt;
}

JsonInput JsonInput::operator[](const std::string& key) const {
    auto found = find(key);
    if (!found) {
        throw InputError(file_, path_to(key), "it is missing");
    }
    return std::move(*found);
}

std::vector<JsonInput> JsonInput::items() const {
    if (!value_->is_array()) {
        fail("it should be a list");
    }
    std::vector<JsonInput> all;
    for (const nlohmann::json& item : *value_) {
        all.push_back(inner(item, fmt::format("{}[{}]", where_, all.size())));
    }
    return all;
}

std::string JsonInput::as_typed() const {
    if (value_->is_structured()) {
        return "";
    }
    std::string word = is_string() ? string() : compact(*value_);
    if (word.ends_with(".0")) {
        word.resize(word.size() - 2);
    }
    return word;
}

std::int32_t JsonInput::integer() const {
    const auto whole = typed::number<std::int32_t>(as_typed());
    if (!whole) {
        fail("it should be a whole number that fits in 32 bits");
    }
    return *whole;
}

std::uint64_t JsonInput::unsigned_64() const {
    const auto whole = typed::number<std::uint64_t>(as_typed());
    if (!whole) {
        fail("it should be a whole number, from 0, that fits in 64 bits");
    }
    return *whole;
}

double JsonInput::real() const {
    if (!is_number()) {
        fail("it should be a number, without quotes");
    }
    return value_->get<double>();
}

bool JsonInput::boolean() const {
    const auto truth = typed::boolean(as_typed());
    if (!truth) {
        fail("it should be on or off, or true or false");
    }
    return *truth;
}

std::string JsonInput::string() const {
    if (!is_string()) {
        fail("it should be a string, in quotes");
    }
    return value_->get<std::string>();
}

std::vector<std::string> JsonInput::strings() const {
    std::vector<std::string> all;
    for (const JsonInput& item : items()) {
        all.push_back(item.string());
    }
    return all;
}

Bytes JsonInput::base64() const {
    auto bytes = from_base64(string());
    if (!bytes) {
        fail("it should be in base64");
    }
    return std::move(*bytes);
}

JsonObject JsonInput::members(const JsonObject& left_out) const {
    JsonObject all;
    for (const auto& member : value_->items()) {
        const auto has_its_key = [&](const JsonObject::Member& other) {
            return is_same_word(member.key(), other.key);
        };
        if (std::ranges::none_of(left_out.members_, has_its_key)) {
            all.members_.push_back({member.key(), Json::from_text(compact(member.value()))});
        }
    }
    return all;
}

void JsonInput::fail(const std::string& message) const {
    throw InputError(file_, where_, message);
}

} // namespace coverdisc
