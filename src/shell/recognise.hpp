#pragma once

#include "formats/volumes/access.hpp"
#include "formats/volumes/volume.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace coverdisc::shell {

enum class Kind { risk_map, adventure };

/// As `check --json` names it.
std::string_view name_of(Kind kind);

struct Playable {
    Kind kind{};
    std::unique_ptr<Volume> folder;
};

/// Finds what the user means by `path`: a folder, one of its files, a folder that holds exactly one
/// playable folder, or the name of something bundled. Throws InputError if it is none of those.
Playable recognise(const std::string& path, const Access& access = {});

} // namespace coverdisc::shell
