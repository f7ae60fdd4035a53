#pragma once

#include "formats/volumes/containers.hpp"

namespace coverdisc {

/// Is shown everything in a volume, in order. An InputError that it throws is reported, and the
/// walk goes on without that entry.
class Visitor {
public:
    virtual ~Visitor() = default;

    virtual void file(const Volume& folder, const Entry& entry) = 0;
    /// `container` is null for a plain folder.
    virtual void enter(const Entry& /*entry*/, const Volume& /*inside*/,
                       const Container* /*container*/) {}
    virtual void leave(const Entry& /*entry*/) {}
};

enum class Layers {
    one,
    all, ///< A container is entered like a folder. If it cannot be, it is a file, with a warning.
};

void walk(const Volume& root, const Access& access, Visitor& visitor, Layers layers = Layers::one);

} // namespace coverdisc
