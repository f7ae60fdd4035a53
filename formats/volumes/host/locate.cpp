#include "formats/volumes/host/folder.hpp"
#include "formats/volumes/place.hpp"

#include <filesystem>

namespace coverdisc {

namespace fs = std::filesystem;

Place locate(const std::string& path, const Access& access) {
    if (path.empty()) {
        throw InputError("\"\"", "", "there is no such file or folder");
    }
    // As far as it is spelt exactly, the system can follow it, through folders we may not list.
    fs::path start = path;
    for (std::error_code error; start.has_relative_path() && !fs::is_directory(start, error);) {
        start = start.parent_path();
    }
    return descend({open_folder(start), std::nullopt, true}, path.substr(start.string().size()),
                   access);
}

} // namespace coverdisc
