#pragma once

#include "formats/base/findings.hpp"

#include <functional>
#include <optional>
#include <string>

namespace coverdisc {

/// A hybrid CD-ROM holds one volume for Macs and another for everything else.
enum class Side { hfs, iso };

/// What passes between a user and the containers that are opened for them.
struct Access {
    std::string password;
    std::optional<Side> side;
    /// Also look for what is only worth the time when all of a disc is wanted.
    bool is_thorough = false;
    /// Hears of faults that do not stop the rest from being read.
    std::function<void(const Finding&)> report = [](const Finding&) {};

    void warn(const std::string& file, const std::string& where, const std::string& message) const {
        report({Finding::Level::warning, file, where, message});
    }
};

} // namespace coverdisc
