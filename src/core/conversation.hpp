#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <string>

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
};

} // namespace coverdisc
