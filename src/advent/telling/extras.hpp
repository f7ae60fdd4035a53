// What an adventure's optional AdVent.EXT has to say about the game as it stands.
#pragma once

#include "advent/rules/game.hpp"
#include "advent/telling/prose.hpp"

namespace coverdisc::advent {

/// The first text of that kind about `subject`.
std::optional<std::string> extra_for(const Adventure& adventure, Extra::Kind kind,
                                     const Subject& subject);

std::optional<std::string> name_of(const Adventure& adventure, const Monster& monster);
std::optional<std::string> name_of(const Adventure& adventure, const Treasure& treasure);

/// The text for looking at `noun`, among those about `subject` that list their words.
std::optional<std::string> close_look(const Adventure& adventure, const Subject& subject,
                                      const Noun& noun);

/// Those about what is here, then those about treasure that is still to be found, then the rest.
std::vector<const Extra*> hints_for(const Game& game);

/// For the monster here, or else the room, or else any death.
std::optional<std::string> epitaph_for(const Game& game);

} // namespace coverdisc::advent
