#pragma once

#include "formats/volumes/volume.hpp"

#include <span>
#include <string_view>

namespace coverdisc {

struct EmbeddedFile {
    std::string_view path; ///< With `/` between folders.
    ByteView bytes;
};

/// Files that are already in memory, and that outlive the volume.
Volume open_embedded(std::span<const EmbeddedFile> files, const std::string& name);

} // namespace coverdisc
