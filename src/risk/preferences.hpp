// What a player likes, kept from run to run. The format is in docs/saves.md.
#pragma once

#include "core/event.hpp"
#include "risk/game/lineup.hpp"

#include <string>
#include <tuple>

namespace coverdisc::risk {

/// How fast the computers' turns are shown.
enum class Pace { slow, normal, fast };

struct Preferences {
    Pace pace = Pace::normal;
    bool patterns = false;
    bool sound = true;
    // The last set-up that was chosen on the screen.
    Lineup lineup{Seats{seats::human, seats::easy, seats::normal, seats::normal}};
    Rules rules;
    bool draws_for_first = false;

    static constexpr const char* program = "risk";
    static constexpr auto members() {
        return std::tuple{&Preferences::pace,  &Preferences::patterns,
                          &Preferences::sound, &Preferences::lineup,
                          &Preferences::rules, &Preferences::draws_for_first};
    }

    /// The usual ones for any that the file leaves out. Throws InputError if it is damaged, or is
    /// from a newer version.
    static Preferences read(const StoredFile& file);
    /// The text of `file`, with these in it and all else kept. Throws as reading does.
    std::string write(const StoredFile& file = {}) const;

    bool operator==(const Preferences&) const = default;
};

} // namespace coverdisc::risk
