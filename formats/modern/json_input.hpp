#pragma once

#include "formats/base/bytes.hpp"
#include "formats/modern/json_output.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string>
#include <vector>

namespace coverdisc {

/// What one of coverdisc's own files says that it is, in its "format" and "version".
struct JsonFormat {
    std::string_view name;
    int version = 1;

    /// The start of a new file.
    JsonObject header() const { return {{"format", name}, {"version", version}}; }
    /// Whether `bytes` are JSON that names this format, even if it is faulty.
    bool is_claimed_by(ByteView bytes) const;
};

/// A value in a JSON file that people may have edited. Keys match in any letter case. Each fault
/// is an InputError that says where it is, as in "territories[2].name".
class JsonInput {
public:
    static JsonInput parse(ByteView bytes, const std::string& file);
    /// The same, for an object that names no other format and no later version.
    static JsonInput parse(ByteView bytes, const std::string& file, JsonFormat format);

    bool is_null() const;
    bool is_string() const;
    bool is_number() const;
    bool is_integer() const;
    bool is_object() const;

    std::optional<JsonInput> find(const std::string& key) const;
    bool has(const std::string& key) const { return find(key).has_value(); }
    JsonInput operator[](const std::string& key) const;
    std::vector<JsonInput> items() const;

    /// A number or a word, the same whether or not it is in quotes or ends in ".0". Else empty.
    std::string as_typed() const;
    std::int32_t integer() const;
    std::uint64_t unsigned_64() const;
    double real() const;
    bool boolean() const;
    std::string string() const;
    std::vector<std::string> strings() const;
    Bytes base64() const;

    /// An object's members, to be written again, except those with keys that `left_out` has.
    JsonObject members(const JsonObject& left_out = {}) const;

    [[noreturn]] void fail(const std::string& message) const;

private:
    JsonInput(std::shared_ptr<const nlohmann::json> value, std::string file, std::string where);
    JsonInput inner(const nlohmann::json& value, std::string where) const;
    std::string path_to(const std::string& key) const;

    std::shared_ptr<const nlohmann::json> value_;
    std::string file_;
    std::string where_;
};

} // namespace coverdisc
