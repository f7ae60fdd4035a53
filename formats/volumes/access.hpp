#pragma once

#include "formats/base/findings.hpp"

#include <functional>
#include <optional>
#include <string>

namespace coverdisc {

/// A hybrid CD-ROM holds one volume for Macs and another for everything else.
enum class Side { hfs, iso };

/// The user's choices for opening containers, and where their faults are reported.
struct Access {
    std::string password;
    std::optional<Side> side;
    /// The encoding of names that do not declare one. If empty, it is each format's own.
    std::string names;
    /// Also makes the slow checks, such as comparing the sides of a hybrid CD-ROM.
    bool is_thorough = false;
    /// Is called with faults that do not stop the rest from being read.
    std::function<void(const Finding&)> report = [](const Finding&) {};

    void warn(const std::string& file, const std::string& where, const std::string& message) const {
        report({Finding::Level::warning, file, where, message});
    }

    /// The user's choices alone, for a search whose faults are not to be reported.
    Access quiet() const { return {.password = password, .side = side, .names = names}; }
};

} // namespace coverdisc
