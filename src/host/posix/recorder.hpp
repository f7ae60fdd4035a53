#pragma once

#include "core/event.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>

namespace coverdisc::host {

/// Writes a script of all that the user does, line by line, so that it survives a crash.
/// Throws WriteError.
class Recorder {
public:
    /// A `seed` is written first, for a run that chose its own.
    Recorder(std::filesystem::path path, std::optional<std::uint64_t> seed);

    void record(const Event& event, std::int64_t frame);

private:
    void write(const std::string& line);

    std::filesystem::path path_;
    std::ofstream out_;
    std::int64_t frame_ = 0;
};

} // namespace coverdisc::host
