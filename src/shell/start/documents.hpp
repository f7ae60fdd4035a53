// Starting the programs that are not games.
#pragma once

#include "core/program.hpp"
#include "mapmaker/demo/program.hpp"
#include "shell/open/document.hpp"
#include "shell/start/start_options.hpp"

#include <memory>

namespace coverdisc::shell {

std::shared_ptr<Program> start_mapmaker(mapmaker::DemoOptions demo, const StartOptions& options);

/// MapMaker for a dungeon, and the viewer for pictures and text. Null for anything else. Throws
/// InputError.
std::shared_ptr<Program> start_document(const Document& document, const StartOptions& options);

} // namespace coverdisc::shell
