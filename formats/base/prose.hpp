#pragma once

#include <string>

namespace coverdisc {

/// How well the characters that are not ASCII would sit in Western European prose. It means
/// something only beside the score for another reading of the same bytes. `has_own_line_ends` is
/// whether those are the line ends of the machine whose alphabet was used.
int likeness_to_prose(const std::string& utf8, bool has_own_line_ends);

} // namespace coverdisc
