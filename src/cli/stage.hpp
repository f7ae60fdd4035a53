#pragma once

#include "cli/commands.hpp"
#include "core/program.hpp"
#include "host/script.hpp"

namespace coverdisc::cli {

/// Puts a program on as the options ask: in a window or headless, scripted or recorded.
class Stage {
public:
    /// Reads the script at once, so that a fault in it is found before anything is played.
    explicit Stage(HostOptions options);

    /// From the options, or else the script, or else by chance.
    std::uint64_t seed() const { return seed_; }

    void run(Program& program) const;

private:
    HostOptions options_;
    host::Script script_;
    std::uint64_t seed_;
};

} // namespace coverdisc::cli
