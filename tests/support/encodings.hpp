#pragma once

#include <string>

namespace coverdisc::test {

/// By the system's iconv, whose names for encodings are such as MACINTOSH and CP1252.
std::string encoded(std::string utf8, const std::string& encoding);

/// Every one of them.
std::string replaced(std::string text, const std::string& old, const std::string& with);

} // namespace coverdisc::test
