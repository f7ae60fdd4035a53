#pragma once

#include "formats/base/bytes.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <vector>

namespace coverdisc {

using Json = nlohmann::ordered_json;

/// In any encoding. Throws InputError, with the line, unless it is JSON within the limits.
Json read_json(ByteView bytes, const std::string& file);

/// A number or a word, the same whether or not it is in quotes or ends in ".0". Else empty.
std::string as_typed(const Json& value);

/// A value in a JSON file that people edit. Each fault is an InputError that says where it is, as
/// in "territories[2].name".
class JsonInput {
public:
    /// The whole file, which must say that it is `format`, of no later version than `version`.
    static JsonInput parse(ByteView bytes, const std::string& file, std::string_view format,
                           int version);
    /// Whether `bytes` are JSON that claims to be `format`, even if it is faulty.
    static bool claims(ByteView bytes, std::string_view format);

    const Json& json() const { return *value_; }
    bool has(const std::string& key) const { return value_->contains(key); }
    JsonInput operator[](const std::string& key) const;
    std::vector<JsonInput> items() const;

    std::int32_t integer() const;
    std::string string() const;
    Bytes base64() const;

    [[noreturn]] void fail(const std::string& message) const;

private:
    JsonInput(std::shared_ptr<const Json> value, std::string file, std::string where);
    JsonInput inner(const Json& value, std::string where) const;

    std::shared_ptr<const Json> value_;
    std::string file_;
    std::string where_;
};

/// With each item of the top level's lists on a line of its own.
std::string write_json_lines(const Json& object);

} // namespace coverdisc
