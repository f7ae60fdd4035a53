#pragma once

#include "host/posix/platform.hpp"
#include "risk/map/map.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace coverdisc::host {

/// Where one run of the editor keeps the unsaved changes to a map. No other run uses it meanwhile.
class Refuge {
public:
    /// Takes one that holds changes to the map at `map`, or to one of its name that has gone from
    /// its place, or else a new one. One that cannot be read is left alone, and `pass_over` told.
    /// Throws std::system_error if the user has no home.
    Refuge(const std::filesystem::path& map, const std::function<void(std::string)>& pass_over);

    const std::filesystem::path& path() const { return path_; }
    /// What an earlier run left there.
    const std::optional<risk::Map>& unsaved() const { return unsaved_; }

    void remove() const;

private:
    bool take(const std::filesystem::path& folder);

    std::filesystem::path path_;
    std::optional<platform::Lock> lock_;
    std::optional<risk::Map> unsaved_;
};

} // namespace coverdisc::host
