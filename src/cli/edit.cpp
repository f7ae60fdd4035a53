#include "cli/command.hpp"

namespace coverdisc::cli {

Command edit_command() {
    return {"edit", "Make or change a !Risk map", {}, {}, []() -> ExitStatus {
                throw UsageError("maps cannot be edited yet");
            }};
}

} // namespace coverdisc::cli
