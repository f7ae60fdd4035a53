#pragma once

#include "advent/rules/walkthrough.hpp"

namespace coverdisc::advent::workshop {

/// What `check` and simulated play make of a draft.
struct Review {
    struct Remark {
        std::string text;
        std::optional<Coordinates> where;
    };

    /// As a player would load it, once it had been saved.
    Adventure adventure;
    Walkthrough walkthrough;
    std::vector<Remark> faults;
    std::set<Coordinates> faulty_rooms;

    /// The first error, if there is one.
    const Finding* error() const;
    /// In a few words, such as "Can be won".
    std::string verdict() const;
    /// The verdict in full, then the faults, then the fights.
    std::vector<Remark> report() const;
    /// A line on the first fight with the monster that has this key.
    std::string difficulty_of(char32_t key) const;
};

Review review(const std::string& name, const AdventureFiles& files);

/// Reads files that are in memory, without joining them up.
Adventure read_written(const std::string& name, const std::map<std::string, Bytes>& written);

} // namespace coverdisc::advent::workshop
