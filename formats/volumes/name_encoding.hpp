// Turns the bytes of a stored name into UTF-8, and back. Wherever `encoding` is empty, it is the
// machine's Western one.
#pragma once

#include "formats/base/bytes.hpp"

#include <string>
#include <string_view>

namespace coverdisc {

/// Whether iconv can read it.
bool is_known_encoding(const std::string& encoding);

/// A byte that means nothing in `encoding` becomes U+FFFD.
std::string decode_name(ByteView name, const std::string& encoding);

/// A character that `encoding` lacks becomes `substitute`.
Bytes encode_name(std::string_view name, const std::string& encoding, char substitute);

/// From a field of fixed size, which ends at the first control code. A `/` becomes `.`.
std::string acorn_name(ByteView field, const std::string& encoding = {});
/// A `/` becomes `:`.
std::string mac_name(ByteView name, const std::string& encoding = {});
/// For MacBinary, BinHex and AppleSingle, in which today's programs write UTF-8 without saying so.
std::string mac_or_utf8_name(ByteView name, const std::string& encoding);

/// For one of the Mac's script codes. Empty for Roman, and for a script that iconv lacks.
std::string encoding_of_script(unsigned script);
/// For the Finder's `fdScript` byte, which holds a script code only if its top bit is set.
std::string encoding_of_finder_script(unsigned byte, const std::string& otherwise = {});
/// The `fdScript` byte for an encoding that is one of the Mac's, and otherwise 0.
unsigned finder_script_of(const std::string& encoding);

} // namespace coverdisc
