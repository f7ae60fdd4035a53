// Where a volume has no room for what an Acorn or a Mac knew about a file, it is kept in another
// file alongside: `name.inf` or `._name`.
#pragma once

#include "formats/volumes/entry.hpp"

namespace coverdisc {

inline constexpr std::string_view companion_prefix = "._";

/// Folds each sidecar into its file. One that cannot be understood stays a file of its own.
Entries merge_sidecars(Entries entries);

} // namespace coverdisc
