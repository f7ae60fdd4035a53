// Finding a program's file under the names that editors and file transfers give it.
#pragma once

#include "formats/base/findings.hpp"
#include "formats/volumes/volume.hpp"

namespace coverdisc {

/// Whether `name` is `wanted` in any letter case, perhaps with endings like `.txt` or `.bin` added.
bool is_namesake(std::string_view name, std::string_view wanted);

/// The file that is best taken for `wanted`. If others would do, `doubts` gains a warning.
std::optional<Entry> find_namesake(const Volume& folder, std::string_view wanted,
                                   Findings* doubts = nullptr);

} // namespace coverdisc
