// The subcommands, each in a file of its own. Only main.cpp knows how their options are spelt.
#pragma once

#include "host/window.hpp"
#include "risk/map/placement.hpp"
#include "risk/players/seat.hpp"

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace coverdisc::cli {

enum class ExitStatus { done, bad_input, wrong_usage };

class UsageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// How any program with a screen is run.
struct HostOptions {
    host::WindowOptions window;
    bool headless = false;
    std::string script;
    std::string record;
    std::vector<std::string> fonts;
    std::optional<std::uint64_t> seed;
};

struct PlayOptions {
    std::string path = "world";
    HostOptions host;
    risk::Seats seats;
    bool resume = false;
    bool terminal = false;
    std::optional<risk::Placement> placement;
};

struct CheckOptions {
    std::string path;
    bool json = false;
    std::optional<risk::Placement> placement;
};

struct SimulateOptions {
    std::string path;
    risk::Seats seats{4, risk::seats::normal};
    int games = 1000;
    std::optional<std::uint64_t> seed;
    int jobs = 1;
    bool json = false;
    std::optional<risk::Placement> placement;
};

ExitStatus play(const PlayOptions& options);
ExitStatus check(const CheckOptions& options);
ExitStatus simulate(const SimulateOptions& options);

} // namespace coverdisc::cli
