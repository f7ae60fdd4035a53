// Building JSON to be written. nlohmann-json costs seconds to compile in each file that uses it,
// so only json.cpp does.
#pragma once

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace coverdisc {

class JsonObject;

/// Any value, held as its text. Bytes in a string that are not UTF-8 become U+FFFD.
class Json {
public:
    Json() = default;
    Json(std::nullptr_t) {}
    Json(std::same_as<bool> auto truth) : text_(truth ? "true" : "false") {}
    template <std::integral Number>
    requires(!std::same_as<Number, bool>) Json(Number number) : text_(std::to_string(number)) {}
    /// Null, if it is not finite.
    Json(double number);
    Json(std::string_view string);
    Json(const std::string& string) : Json(std::string_view{string}) {}
    Json(const char* string) : Json(std::string_view{string}) {}
    Json(const JsonObject& object);

    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

    template <std::ranges::range Items>
    Json(const Items& items) : text_("[") {
        for (const auto& item : items) {
            text_ += text_.size() > 1 ? "," : "";
            text_ += Json(item).text();
        }
        text_ += ']';
    }

    /// `text` must be JSON already.
    static Json from_text(std::string text);

    const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

using JsonArray = std::vector<Json>;

/// Its keys stay in the order in which they were first given.
class JsonObject {
public:
    struct Member {
        std::string key;
        Json value;
    };

    JsonObject() = default;
    JsonObject(std::initializer_list<Member> members) : members_(members) {}

    Json& operator[](std::string_view key);
    void update(const JsonObject& others);

    /// On one line.
    std::string text() const;
    /// As a file, with a line for each member.
    std::string lines() const;

private:
    friend class JsonInput;

    std::vector<Member> members_;
};

/// For a member of JsonObject::lines(): an array with a line for each item.
Json one_to_a_line(const std::ranges::range auto& items) {
    std::string all = "[";
    for (const auto& item : items) {
        all += (all.size() > 1 ? ",\n    " : "\n    ") + Json(item).text();
    }
    return Json::from_text(std::move(all) + (items.empty() ? "]" : "\n  ]"));
}

} // namespace coverdisc
