#include "host/posix/spare_copies.hpp"

#include "formats/volumes/host/folder.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/safe_write.hpp"
#include "risk/editor/autosave.hpp"
#include "storage/storage.hpp"

#include <vector>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

/// The folder is called NAME-HASH or NAME-HASH-NUMBER, where HASH is up to 16 hexadecimal digits.
std::string name_of_map(std::string folder) {
    constexpr std::size_t longest_number = 4;
    if (folder.size() - folder.rfind('-') - 1 <= longest_number) {
        folder = folder.substr(0, folder.rfind('-'));
    }
    return folder.substr(0, folder.rfind('-'));
}

void migrate_spare_copy(const fs::path& spare, const fs::path& autosaves) {
    // It holds the map's path, if the map was a folder, and a running editor has it locked.
    const fs::path origin_file = spare / ".origin";
    const platform::Lock lock{origin_file, std::chrono::milliseconds{0}};
    if (lock.is_held_elsewhere()) {
        return;
    }
    risk::editor::Origin origin{fs::exists(origin_file) ? to_string(read_file(origin_file)) : "",
                                true};
    if (origin.path.empty()) {
        origin = {"*/" + name_of_map(spare.filename().string())};
    }
    const risk::MapFiles files = risk::read_map_files(open_folder(spare));
    const auto path_for = [&](int number) {
        return autosaves / numbered_name(SaveFolder::file_name("Autosave"), number);
    };
    platform::make_private_folders(autosaves);
    const int number =
        write_new_file(path_for, bytes_of(risk::editor::write_autosave(origin, files)));
    // The editor compares this date with the map's own.
    fs::last_write_time(path_for(number), fs::last_write_time(spare));
    fs::remove_all(spare);
}

} // namespace

void migrate_spare_copies(const fs::path& autosaves) {
    const fs::path spares = platform::data_home() / "coverdisc" / "unsaved-maps";
    std::error_code none_there;
    const std::vector<fs::path> folders{fs::directory_iterator{spares, none_there}, {}};
    for (const fs::path& spare : folders) {
        try {
            migrate_spare_copy(spare, autosaves);
        } catch (const std::runtime_error&) {
            // It is tried again next time.
        }
    }
    fs::remove(spares, none_there);
}

} // namespace coverdisc::host
