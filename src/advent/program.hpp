#pragma once

#include "advent/telling/session.hpp"
#include "core/program.hpp"
#include "mac/fonts.hpp"

#include <memory>

namespace coverdisc::advent {

class Player : public Program {
public:
    virtual const Quest& quest() const = 0;
};

/// AdVent in its Mac window. The adventure must outlive it, and have no errors.
std::unique_ptr<Player> make_program(const Adventure& adventure, SessionOptions options,
                                     mac::Fonts fonts = mac::built_in_fonts());

} // namespace coverdisc::advent
