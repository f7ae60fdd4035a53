#include "formats/modern/json_input.hpp"

#include "formats/base/base64.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/limits.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/typed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace coverdisc {
namespace {

[[noreturn]] void fail_at(std::string_view text, std::size_t offset, const std::string& file,
                          const std::string& message) {
    throw InputError(file, fmt::format("line {}", text::line_number(text, offset)), message);
}

/// Before parsing, since a deep nest overflows the stack when it is copied.
void require_limits(std::string_view text, const std::string& file) {
    std::vector<int> keys{0};
    bool is_in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (is_in_string || c == '"') {
            is_in_string = is_in_string != (c == '"');
            at += c == '\\' ? 1 : 0;
        } else if (c == '{' || c == '[') {
            keys.push_back(0);
        } else if ((c == '}' || c == ']') && keys.size() > 1) {
            keys.pop_back();
        } else if (c == ':' && ++keys.back() > limits::json_keys) {
            fail_at(text, at, file,
                    fmt::format("an object is over the limit of {} keys", limits::json_keys));
        }
        if (keys.size() > limits::json_depth + 1) {
            fail_at(text, at, file,
                    fmt::format("it is nested too deeply: the limit is {}", limits::json_depth));
        }
    }
}

std::string compact(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Json read_json(ByteView bytes, const std::string& file) {
    const std::string text = read_typed_text(bytes, file);
    require_limits(text, file);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        constexpr std::size_t longest_cause = 200;
        const std::string_view cause = error.what();
        fail_at(text, error.byte - 1, file,
                fmt::format("it is not JSON:{}", cause.substr(cause.find(':') + 1, longest_cause)));
    } catch (const Json::out_of_range&) {
        throw InputError(file, "", "it has a number that is too large");
    }
}

std::string as_typed(const Json& value) {
    std::string word = value.is_string()      ? value.get<std::string>()
                       : value.is_primitive() ? compact(value)
                                              : "";
    word.resize(word.size() - (word.ends_with(".0") ? 2 : 0));
    return word;
}

JsonInput::JsonInput(std::shared_ptr<const Json> value, std::string file, std::string where)
    : value_(std::move(value)), file_(std::move(file)), where_(std::move(where)) {}

JsonInput JsonInput::inner(const Json& value, std::string where) const {
    return {{value_, &value}, file_, std::move(where)};
}

JsonInput JsonInput::parse(ByteView bytes, const std::string& file, std::string_view format,
                           int version) {
    JsonInput root{std::make_shared<const Json>(read_json(bytes, file)), file, ""};
    if (root["format"].string() != format) {
        root["format"].fail(fmt::format("it should be \"{}\"", format));
    }
    if (root["version"].integer() > version) {
        root["version"].fail("it is from a newer coverdisc");
    }
    return root;
}

bool JsonInput::claims(ByteView bytes, std::string_view format) {
    const bool is_wide =
        guess_text(bytes.first(std::min<std::size_t>(bytes.size(), 64))).kind == TextKind::utf16;
    const std::string narrowed = is_wide ? to_utf8(bytes, TextKind::utf16) : "";
    const std::string_view text = is_wide ? narrowed : text::view_of(bytes);
    const std::size_t start = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return start != std::string_view::npos && text[start] == '{' &&
           text.find("\"format\"") != std::string_view::npos &&
           text.find(fmt::format("\"{}\"", format)) != std::string_view::npos;
}

JsonInput JsonInput::operator[](const std::string& key) const {
    if (!has(key)) {
        fail(fmt::format("it should have \"{}\"", key));
    }
    return inner(json()[key], where_.empty() ? key : where_ + '.' + key);
}

std::vector<JsonInput> JsonInput::items() const {
    if (!json().is_array()) {
        fail("it should be a list");
    }
    std::vector<JsonInput> all;
    for (const Json& item : json()) {
        all.push_back(inner(item, fmt::format("{}[{}]", where_, all.size())));
    }
    return all;
}

std::int32_t JsonInput::integer() const {
    const auto whole = typed::number<std::int32_t>(as_typed(json()));
    if (!whole) {
        fail("it should be a whole number that fits in 32 bits");
    }
    return *whole;
}

std::string JsonInput::string() const {
    if (!json().is_string()) {
        fail("it should be a string");
    }
    return json().get<std::string>();
}

Bytes JsonInput::base64() const {
    auto bytes = from_base64(string());
    if (!bytes) {
        fail("it should be in base64");
    }
    return std::move(*bytes);
}

void JsonInput::fail(const std::string& message) const {
    throw InputError(file_, where_, message);
}

std::string write_json_lines(const Json& object) {
    std::string text;
    for (const auto& [key, value] : object.items()) {
        text += fmt::format("{}\n  {}: ", text.empty() ? "{" : ",", compact(key));
        if (!value.is_array() || value.empty()) {
            text += compact(value);
            continue;
        }
        for (const Json& item : value) {
            text += (&item == &value.front() ? "[\n    " : ",\n    ") + compact(item);
        }
        text += "\n  ]";
    }
    return text + "\n}\n";
}

} // namespace coverdisc
