#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <functional>
#include <string>

namespace coverdisc::cli {

enum class Suitability { none, second_best, best };

/// The newest of the most suitable saves. `judge` throws InputError for one that cannot be read.
StoredFile game_to_continue(const Shelf& shelf, const std::string& path,
                            const std::function<Suitability(const StoredFile&)>& judge);

} // namespace coverdisc::cli
