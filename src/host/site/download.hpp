// A member as a visitor takes it away, with its forks or its type.
#pragma once

#include "host/collection/member_contents.hpp"
#include "host/site/site.hpp"

#include <optional>
#include <string>

namespace coverdisc::host::site {

struct Download {
    std::string address;
    std::string name; ///< What it is to be saved as.
    bool is_mac_binary = false;
    bool lacks_resources = false;
};

/// `hashes` say which forks can be read. Nothing if the data fork cannot, or if that is all
/// that can and it is empty. `access` is told of whatever cannot be kept.
std::optional<Download> write_download(const Site& site, const Member& member, const Hashes& hashes,
                                       const Access& access);

/// Such as ".jpg", for a picture or a sound that browsers know, and that cannot hold a script.
std::optional<std::string> media_ending(const Source& data);

} // namespace coverdisc::host::site
