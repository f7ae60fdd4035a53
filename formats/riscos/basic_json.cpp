#include "formats/riscos/basic_json.hpp"

#include "formats/base/base64.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/json_input.hpp"
#include "formats/riscos/basic_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace coverdisc::riscos {
namespace {

constexpr JsonFormat json_format{"basic-data", 1};

Json to_json(const BasicValue& value) {
    return std::visit([](const auto& known) { return Json(known); }, value);
}

/// Throws std::invalid_argument if BASIC has no such value.
Bytes encode(const BasicValue& value, std::uint8_t tag) {
    Writer out;
    if (const auto* string = std::get_if<std::string>(&value)) {
        print_string(out, *string);
    } else if (const auto* real = std::get_if<double>(&value)) {
        print_real(out, *real, tag);
    } else {
        print_integer(out, std::get<std::int32_t>(value));
    }
    Bytes bytes = out.take();
    bytes[0] = tag;
    return bytes;
}

bool encodes_as(const BasicValue& value, ByteView record) {
    try {
        const auto* real = std::get_if<double>(&value);
        return (real == nullptr || std::isfinite(*real)) &&
               std::ranges::equal(encode(value, record[0]), record);
    } catch (const std::invalid_argument&) {
        return false;
    }
}

/// Whether `value` is still what was written for the record in `bytes`.
bool is_unchanged(const JsonInput& value, const JsonInput& bytes) {
    const Bytes record = bytes.base64();
    Reader in{record, ""};
    try {
        const std::string old = to_json(input_value(in, "")).text();
        const JsonInput was = JsonInput::parse(bytes_of(old), "");
        return in.remaining() == 0 && was.is_string() == value.is_string() &&
               (was.is_string() ? was.string() == value.string()
                                : was.as_typed() == value.as_typed());
    } catch (const InputError&) {
        bytes.fail("they are not a BASIC record");
    }
}

std::uint8_t tag_of(const JsonInput& record) {
    if (const auto given = record.find("tag")) {
        const auto tag = text::to_number<std::uint8_t>(given->string(), 16);
        if (!tag) {
            given->fail("it should be two hexadecimal digits");
        }
        return *tag;
    }
    if (record["value"].is_string()) {
        return string_tag;
    }
    return record["value"].is_integer() ? integer_tag : first_real_tag;
}

Bytes read_record(const JsonInput& record) {
    const JsonInput value = record["value"];
    if (const auto bytes = record.find("bytes"); bytes && is_unchanged(value, *bytes)) {
        return bytes->base64();
    }
    const std::uint8_t tag = tag_of(record);
    try {
        if (tag == string_tag) {
            return encode(value.string(), tag);
        }
        return tag < first_real_tag ? encode(value.integer(), tag) : encode(value.real(), tag);
    } catch (const std::invalid_argument& error) {
        value.fail(error.what());
    }
}

} // namespace

bool is_basic_json(ByteView bytes) {
    return json_format.is_claimed_by(bytes);
}

std::string basic_data_to_json(ByteView bytes, const std::string& file) {
    JsonArray records;
    for (Reader in{bytes, file}; in.remaining() > 0;) {
        const std::size_t start = in.offset();
        const BasicValue value = input_value(in, fmt::format("record {}", records.size() + 1));
        const ByteView record = bytes.subspan(start, in.offset() - start);
        JsonObject item{{"tag", fmt::format("{:02X}", record[0])}, {"value", to_json(value)}};
        if (!encodes_as(value, record)) {
            item["bytes"] = to_base64(record);
        }
        records.emplace_back(item);
    }
    JsonObject json = json_format.header();
    json["records"] = one_to_a_line(records);
    return json.lines();
}

Bytes basic_data_from_json(ByteView json, const std::string& file) {
    Writer out;
    for (const JsonInput& record : JsonInput::parse(json, file, json_format)["records"].items()) {
        out.bytes(read_record(record));
    }
    return out.take();
}

} // namespace coverdisc::riscos
