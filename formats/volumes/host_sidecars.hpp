// The sidecars that a member needs when it is written to this computer. sidecars.hpp reads them.
#pragma once

#include "formats/volumes/host_names.hpp"

#include <vector>

namespace coverdisc {

/// Whether its suffix and date would not give its load and execution addresses back.
bool needs_inf(const Entry& entry);
/// The contents of `name.inf`, for one that needs it.
Source inf_for(const Entry& entry);

/// The parts of `._name`, or none if it needs no such file. `with_name` is for one whose name would
/// not otherwise be read back. `resource` is its resource fork.
std::vector<Source> apple_double_for(const Entry& entry, bool with_name, const Source& resource);

} // namespace coverdisc
