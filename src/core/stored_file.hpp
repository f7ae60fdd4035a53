// The user's files, as programs know them. Only a Storage knows where they really are.
#pragma once

#include "formats/base/time.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace coverdisc {

/// Chosen by a program for each request, and repeated in the answer. Answers may come late, and in
/// any order.
using RequestId = int;

struct StorageFolder {
    enum class Area {
        data,     ///< Saves and exports.
        settings, ///< Not kept by a run that must play the same for everyone.
        user,     ///< Wherever the user has said, such as a map's own folder.
    };

    Area area = Area::data;
    std::string path; ///< Within the area.

    auto operator<=>(const StorageFolder&) const = default;
};

struct StoredFile {
    std::string name;
    std::string contents;
    std::uint64_t size = 0;           ///< Of the whole file, however much of it was read.
    std::optional<Time> modified;     ///< Nothing if there is no such file.
    std::string date;                 ///< The same in local time, for people to read.
    std::optional<std::string> error; ///< Why it could not be read.
};

} // namespace coverdisc
