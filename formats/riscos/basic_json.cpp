#include "formats/riscos/basic_json.hpp"

#include "formats/base/base64.hpp"
#include "formats/base/findings.hpp"
#include "formats/base/typed.hpp"
#include "formats/modern/json_input.hpp"
#include "formats/riscos/basic_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace coverdisc::riscos {
namespace {

constexpr std::string_view format = "basic-data";
constexpr int version = 1;

Json to_json(const BasicValue& value) {
    const auto* real = std::get_if<double>(&value);
    return real != nullptr && !std::isfinite(*real)
               ? Json{}
               : std::visit([](const auto& known) { return Json(known); }, value);
}

/// Throws std::invalid_argument if BASIC has no such value.
Bytes encode(const Json& value, std::uint8_t tag) {
    Writer out;
    const auto require = [tag](bool is_suited, std::string_view kind) {
        if (!is_suited) {
            throw std::invalid_argument(fmt::format("tag {:02X} is for {}", tag, kind));
        }
    };
    if (tag == string_tag) {
        require(value.is_string(), "a string");
        print_string(out, value.get<std::string>());
    } else if (tag < first_real_tag) {
        const auto whole = typed::number<std::int32_t>(as_typed(value));
        require(whole.has_value(), "a whole number that fits in 32 bits");
        print_integer(out, whole.value_or(0));
    } else {
        require(value.is_number(), "a number, without quotes");
        print_real(out, value.get<double>(), tag);
    }
    Bytes bytes = out.take();
    bytes[0] = tag;
    return bytes;
}

bool encodes_as(const Json& value, ByteView record) {
    try {
        return std::ranges::equal(encode(value, record[0]), record);
    } catch (const std::invalid_argument&) {
        return false;
    }
}

Bytes read_record(const JsonInput& record) {
    const Json& value = record["value"].json();
    if (record.has("bytes")) {
        // Unless the value has been changed since.
        Bytes bytes = record["bytes"].base64();
        try {
            if (Reader in{bytes, ""};
                to_json(input_value(in, "")) == value && in.remaining() == 0) {
                return bytes;
            }
        } catch (const InputError&) {
            record["bytes"].fail("they are not a BASIC record");
        }
    }
    const auto tag = record.has("tag")   ? text::to_number<std::uint8_t>(record["tag"].string(), 16)
                     : value.is_string() ? string_tag
                     : value.is_number_integer() ? integer_tag
                                                 : first_real_tag;
    if (!tag) {
        record["tag"].fail("it should be two hexadecimal digits");
    }
    try {
        return encode(value, *tag);
    } catch (const std::invalid_argument& error) {
        record["value"].fail(error.what());
    }
}

} // namespace

bool is_basic_json(ByteView bytes) {
    return JsonInput::claims(bytes, format);
}

std::string basic_data_to_json(ByteView bytes, const std::string& file) {
    Json records = Json::array();
    for (Reader in{bytes, file}; in.remaining() > 0;) {
        const std::size_t start = in.offset();
        const Json value = to_json(input_value(in, fmt::format("record {}", records.size() + 1)));
        const ByteView record = bytes.subspan(start, in.offset() - start);
        records.push_back({{"tag", fmt::format("{:02X}", record[0])}, {"value", value}});
        if (!encodes_as(value, record)) {
            records.back()["bytes"] = to_base64(record);
        }
    }
    return write_json_lines({{"format", format}, {"version", version}, {"records", records}});
}

Bytes basic_data_from_json(ByteView json, const std::string& file) {
    Writer out;
    for (const JsonInput& record :
         JsonInput::parse(json, file, format, version)["records"].items()) {
        out.bytes(read_record(record));
    }
    return out.take();
}

} // namespace coverdisc::riscos
