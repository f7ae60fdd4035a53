#include "support/shell.hpp"

#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <cstdlib>
#include <stdexcept>

namespace coverdisc::test {

Outcome run(const Scratch& folder, const std::string& command) {
    const char* const given = std::getenv("COVERDISC");
    const fs::path program = given != nullptr ? fs::path{given} : source_path("build/coverdisc");
    const Scratch streams;
    write_text(streams / "command", command + "\nexit $?\n");
    const auto quoted = [](const fs::path& path) { return "'" + path.string() + "'"; };
    const std::string line =
        "cd " + quoted(folder.path()) + " && PATH=" + quoted(program.parent_path()) +
        ":\"$PATH\" SOURCE=" + quoted(source_path("")) +
        " XDG_DATA_HOME=" + quoted(folder / "data") + " sh " + quoted(streams / "command") +
        " </dev/null >" + quoted(streams / "out") + " 2>" + quoted(streams / "err");
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read_text(streams / "out"), read_text(streams / "err")};
}

nlohmann::json Console::play(const std::string& arguments, const std::string& script) const {
    write_text(scratch / "script", script + "\nstate state.json\n");
    const Outcome outcome = run(scratch, "coverdisc " + arguments + " --headless --script script");
    if (outcome.status != 0) {
        throw std::runtime_error(outcome.err);
    }
    return nlohmann::json::parse(read_text(scratch / "state.json"));
}

bool is_installed(const std::string& program) {
    return run(Scratch{}, "command -v " + program).status == 0;
}

} // namespace coverdisc::test
