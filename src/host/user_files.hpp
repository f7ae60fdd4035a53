// The shelves on which programs keep saves: DATA_HOME/coverdisc/PROGRAM/SUBJECT/NAME.json.
#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <vector>

namespace coverdisc::host {

event::Stored store(const effect::Store& request);

/// Newest first. A file that cannot be read is listed with no contents.
std::vector<StoredFile> fetch(const Shelf& shelf);

} // namespace coverdisc::host
