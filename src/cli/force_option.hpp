#pragma once

#include "cli/options.hpp"

namespace coverdisc::cli {

/// For every command that writes a file which the user names. host/posix/replacing.hpp has the
/// rule that it relaxes.
inline Option force_option(bool& force) {
    return flag("--force", force, "Replace files that have other contents");
}

} // namespace coverdisc::cli
