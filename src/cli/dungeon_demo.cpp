#include "cli/dungeon.hpp"

namespace coverdisc::cli {

ExitStatus run_dungeon_demo(const DungeonOptions& /*options*/) {
    throw UsageError("say where the dungeon should go, with -o FILE or -o -");
}

} // namespace coverdisc::cli
