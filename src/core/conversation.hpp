#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <set>
#include <string>
#include <vector>

namespace coverdisc {

/// A program with no screen: lines in; text and effects out.
class Conversation {
public:
    Conversation() = default;
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    virtual ~Conversation() = default;

    virtual Effects step(const Event& event) = 0;
    /// All that it has said since it was last asked: whole lines, with LF after each.
    virtual std::string take_text() = 0;

    // For a terminal that can do more than print.

    /// The lines that are headings, wherever they appear.
    virtual std::set<std::string> headings() const = 0;
    /// For the two ends of a status line.
    virtual std::pair<std::string, std::string> status() const = 0;
    /// What the last word of `line` could become.
    virtual std::vector<std::string> completions(std::string_view line) const = 0;
};

} // namespace coverdisc
