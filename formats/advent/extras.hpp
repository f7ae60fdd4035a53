// AdVent.EXT: names, things to examine, hints and endings. Each is a heading, a colon and its text,
// which may go on in indented lines:
//
//     look 001,001,001 iron ring: It has held eleven boats.
#pragma once

#include "formats/advent/files.hpp"

namespace coverdisc::advent {

/// "*A", "$b", "001,001,001" or nothing.
std::string to_string(const Subject& subject);

/// `source` with `name` in place of whatever `subject` was called. An empty name is taken out.
std::string with_name(std::string_view source, const Subject& subject, std::string_view name);
/// `source`, less every entry about `subject`.
std::string without_subject(std::string_view source, const Subject& subject);
/// The text of the entry that with_name() would replace, or nothing.
std::string name_in(std::string_view source, const Subject& subject);

} // namespace coverdisc::advent
