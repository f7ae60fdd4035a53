// What members are called on this computer. Whatever it cannot hold or would mistake is written
// as %XX, a type or addresses go after a comma, and %~2 tells apart two of the same name.
#pragma once

#include "formats/volumes/entry.hpp"

#include <string>

namespace coverdisc {

struct HostName {
    std::string text;
    /// It was too long, so the whole of it must be kept elsewhere.
    bool is_shortened = false;
};

/// Always a single name: never empty, `.` or `..`. `copy` counts from 1.
HostName to_host_name(const Entry& entry, int copy = 1);

Entry from_host_name(std::string stored_name, bool is_folder);

} // namespace coverdisc
