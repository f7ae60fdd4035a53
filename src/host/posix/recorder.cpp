#include "host/posix/recorder.hpp"

#include "driver/script.hpp"
#include "host/posix/safe_write.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

namespace coverdisc::host {

Recorder::Recorder(std::filesystem::path path, std::optional<std::uint64_t> seed)
    : path_(std::move(path)), out_(path_) {
    if (!out_) {
        throw WriteError(path_, std::generic_category().message(errno));
    }
    if (seed) {
        write("seed " + std::to_string(*seed));
    }
}

void Recorder::record(const Event& event, std::int64_t frame) {
    const std::string line = to_script_line(event);
    const bool is_last = std::holds_alternative<event::Closing>(event);
    if ((is_last || !line.empty()) && frame > frame_) {
        write("wait " + std::to_string(frame - std::exchange(frame_, frame)));
    }
    if (!line.empty()) {
        write(line);
    }
}

void Recorder::write(const std::string& line) {
    if (!(out_ << line << '\n' << std::flush)) {
        throw WriteError(path_, std::generic_category().message(errno));
    }
}

} // namespace coverdisc::host
