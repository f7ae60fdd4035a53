#include "cli/stage.hpp"

#include "cli/common.hpp"
#include "formats/volumes/folder.hpp"

#include <iostream>
#include <iterator>
#include <utility>

namespace coverdisc::cli {
namespace {

host::Script read_script(const std::string& path) {
    if (path == "-" || path == "/dev/stdin") {
        return host::parse_script(std::string{std::istreambuf_iterator<char>{std::cin}, {}},
                                  "standard input");
    }
    return path.empty() ? host::Script{} : host::parse_script(to_string(read_file(path)), path);
}

} // namespace

Stage::Stage(HostOptions options)
    : options_(std::move(options)), script_(read_script(options_.script)),
      seed_(options_.seed.value_or(script_.seed.value_or(fresh_seed()))) {}

void Stage::run(Program& program) const {
    std::optional<host::Recorder> recorder;
    if (!options_.record.empty()) {
        recorder.emplace(options_.record, options_.seed ? std::nullopt : std::optional{seed_});
    }
    host::Driver driver{program, script_, recorder ? &*recorder : nullptr};
    if (options_.headless) {
        driver.run_headless();
    } else {
        host::run_in_window(driver, options_.window);
    }
}

} // namespace coverdisc::cli
