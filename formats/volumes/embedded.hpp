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
std::unique_ptr<Volume> open_embedded(std::span<const EmbeddedFile> files, std::string name);

} // namespace coverdisc
