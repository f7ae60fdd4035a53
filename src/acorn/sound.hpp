// One channel of the Archimedes' sound: eight bits, at the rate that RISC OS starts with.
#pragma once

#include "core/effect.hpp"

#include <initializer_list>

namespace coverdisc::acorn {

enum class Voice { beep, pluck, noise };

/// One tone or burst of noise, which starts at full volume and fades out.
struct Note {
    Voice voice = Voice::beep;
    int hertz = 440;
    int centiseconds = 10;
};

/// The notes, one after another.
effect::Sound synthesise(std::initializer_list<Note> notes);

} // namespace coverdisc::acorn
