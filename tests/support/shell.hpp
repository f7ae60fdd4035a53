#pragma once

#include "support/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace coverdisc::test {

struct Outcome {
    int status = 0; ///< As the shell has it: 128 and more for a signal.
    std::string out;
    std::string err;
};

/// Runs a line of shell in `folder`, which also holds the user's data. In it, `coverdisc` is the
/// program under test and $SOURCE is the repository.
Outcome run(const Scratch& folder, const std::string& command);

/// A folder to run the program in.
struct Console {
    Outcome operator()(const std::string& command) const { return run(scratch, command); }

    /// Runs a script headless, and returns the state at its end.
    nlohmann::json play(const std::string& arguments, const std::string& script) const;

    Scratch scratch;
};

bool is_installed(const std::string& program);

} // namespace coverdisc::test
