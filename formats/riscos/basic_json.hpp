// A BASIC data file as JSON, and back again to the same bytes.
#pragma once

#include "formats/base/bytes.hpp"

#include <string>

namespace coverdisc::riscos {

bool is_basic_json(ByteView bytes);
std::string basic_data_to_json(ByteView bytes, const std::string& file);
Bytes basic_data_from_json(ByteView json, const std::string& file);

} // namespace coverdisc::riscos
