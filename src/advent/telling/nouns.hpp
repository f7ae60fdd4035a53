// What the nouns of a command refer to, among what is here and what is carried.
#pragma once

#include "advent/rules/game.hpp"
#include "advent/telling/command.hpp"

#include <optional>
#include <string>

namespace coverdisc::advent {

bool is_pronoun(const Noun& noun);

/// What the descriptions say of it, in whole lines. Nothing if they do not mention it.
std::optional<std::string> examine(const Game& game, const Noun& noun);

/// The steps that pick up just what `noun` names, or with no noun, all that is here.
std::vector<Step> steps_to_take(const Game& game, const Noun& noun);

/// The reply, if the command names something that its verb cannot be done to.
std::optional<std::string> objection_to(const Command& command, const Game& game);

} // namespace coverdisc::advent
