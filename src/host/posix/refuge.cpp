#include "host/posix/refuge.hpp"

#include "formats/volumes/host/folder.hpp"
#include "host/posix/safe_write.hpp"
#include "host/posix/user_files.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <vector>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

/// In each refuge. It is what is locked, and it holds the map's path if there is a map there.
constexpr const char* origin_name = ".origin";

bool exists_at(const fs::path& path) {
    std::error_code unknown;
    return fs::exists(path, unknown);
}

bool has_lost_a_map_called(const fs::path& name, const fs::path& refuge) {
    const fs::path origin = load((refuge / origin_name).string()).file.contents;
    return origin.filename() == name && !exists_at(origin);
}

/// Those that may hold changes to `map`, its own first.
std::vector<fs::path> refuges_for(const fs::path& map, const fs::path& first) {
    const std::string stem = first.filename().string();
    std::vector<fs::path> own;
    std::vector<fs::path> orphans;
    std::error_code none_yet;
    for (const fs::directory_entry& item : fs::directory_iterator{first.parent_path(), none_yet}) {
        if (item.path().filename().string().starts_with(stem)) {
            own.push_back(item.path());
        } else if (exists_at(map) && has_lost_a_map_called(map.filename(), item.path())) {
            orphans.push_back(item.path());
        }
    }
    std::ranges::sort(own);
    own.insert(own.end(), orphans.begin(), orphans.end());
    return own;
}

std::optional<risk::Map> changes_in(const fs::path& refuge) {
    clear_up_after_kill(refuge);
    const Volume folder = open_folder(refuge);
    const bool has_any = folder.find(risk::map_data_file) || folder.find(risk::sprites_file);
    return has_any ? std::optional{risk::load_map(folder)} : std::nullopt;
}

} // namespace

Refuge::Refuge(const fs::path& map, const std::function<void(std::string)>& pass_over) {
    const fs::path whole = (fs::weakly_canonical(fs::absolute(map)) / "").lexically_normal();
    const fs::path origin = whole.parent_path();
    const fs::path first =
        platform::data_home() / "coverdisc" / "unsaved-maps" /
        fmt::format("{}-{:x}", origin.filename().string(), fs::hash_value(whole));
    for (const fs::path& folder : refuges_for(origin, first)) {
        try {
            if (take(folder)) {
                unsaved_ = changes_in(folder);
                if (unsaved_) {
                    break;
                }
                remove();
            }
        } catch (const std::runtime_error& error) {
            pass_over(fmt::format("the unsaved changes in {}: {}", folder.string(), error.what()));
        }
    }
    fs::path vacant = first;
    for (int number = 2; !unsaved_ && (exists_at(vacant) || !take(vacant)); ++number) {
        vacant = fmt::format("{}-{}", first.string(), number);
    }
    // In place, since the lock is on this very file. Without it, only a move goes unnoticed.
    std::ofstream{path_ / origin_name} << (exists_at(origin) ? origin.string() : "");
}

/// A folder that cannot be made is taken all the same: the editor tells of that when it matters.
bool Refuge::take(const fs::path& folder) {
    std::error_code told_by_the_editor;
    fs::create_directories(folder, told_by_the_editor);
    std::ofstream{folder / origin_name, std::ios::app}.close();
    path_ = folder;
    return !lock_.emplace(folder / origin_name, std::chrono::milliseconds{0}).is_held_elsewhere();
}

void Refuge::remove() const {
    std::error_code harmless;
    fs::remove_all(path_, harmless);
}

} // namespace coverdisc::host
