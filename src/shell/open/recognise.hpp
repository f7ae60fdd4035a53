#pragma once

#include "formats/volumes/containers.hpp"
#include "shell/open/file_system.hpp"
#include "shell/open/playables.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coverdisc::shell {

/// What the user means by a path.
struct Subject {
    Place place;
    std::optional<Container> container;
    /// The folder itself, the one that the file belongs to, or all that lie within.
    std::vector<Playable> playables;
    /// Why there might be more than were found.
    Findings obstacles;

    /// Throws InputError unless there is exactly one.
    const Playable& only_playable() const;
};

Subject identify(const FileSystem& files, const std::string& path, const Access& access);

} // namespace coverdisc::shell
