#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <functional>

namespace coverdisc {

/// Where a host keeps the user's files. Each request is answered once, at once or later, and a
/// failure is part of the answer.
class Storage {
public:
    using Reply = std::function<void(Event)>;

    virtual ~Storage() = default;

    virtual void read(const effect::Read& request, Reply reply) = 0;
    virtual void write(const effect::Write& request, Reply reply) = 0;
};

/// "Autosave 2.json" for "Autosave.json" and 2. Number 1 is the name itself.
std::string numbered_name(const std::string& name, int number);

} // namespace coverdisc
