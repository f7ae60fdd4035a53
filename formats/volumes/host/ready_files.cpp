#include "formats/volumes/host/ready_files.hpp"

#include <system_error>

namespace coverdisc {

namespace fs = std::filesystem;

std::vector<fs::path> ready_files(const fs::path& folder) {
    const fs::path ready = folder / ready_folder;
    std::error_code error;
    if (!fs::is_directory(fs::symlink_status(ready, error))) {
        return {};
    }
    std::vector<fs::path> files;
    for (fs::directory_iterator item{ready, error}; !error && item != fs::directory_iterator{};
         item.increment(error)) {
        std::error_code absent;
        if (fs::last_write_time(folder / item->path().filename(), absent) >
            item->last_write_time(absent)) {
            return {};
        }
        files.push_back(item->path());
    }
    return files;
}

} // namespace coverdisc
