#pragma once

#include "core/effect.hpp"
#include "risk/game/match.hpp"

#include <optional>
#include <span>

namespace coverdisc::risk {

/// The sound for the most notable of the steps that have just brought `match` to where it is.
std::optional<effect::Sound> sound_of(std::span<const Step> steps, const Match& match);

} // namespace coverdisc::risk
