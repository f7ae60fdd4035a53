#include "cli/game_folder.hpp"

#include "cli/common.hpp"
#include "formats/advent/files.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/host/folder.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/namesakes.hpp"
#include "formats/volumes/sidecars.hpp"
#include "host/posix/replacing.hpp"
#include "host/posix/safe_write.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace coverdisc::cli {
namespace {

namespace fs = std::filesystem;

fs::path companion_of(const fs::path& file) {
    return file.parent_path() / (std::string{companion_prefix} + file.filename().string());
}

bool is_name_taken(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

/// Left behind, an AppleDouble file would stand for a file of the old name.
void rename_with_companion(const fs::path& from, const fs::path& to) {
    if (is_name_taken(from)) {
        fs::rename(from, to);
    }
    if (is_name_taken(companion_of(from))) {
        fs::rename(companion_of(from), companion_of(to));
    }
}

/// The files that are to be written in one folder, and what must make way for them.
class FolderUpdate {
public:
    void add_file(NamedBytes file) {
        names_.insert(file.name);
        files_.push_back(std::move(file));
    }
    void add_folder(const std::string& name) { names_.insert(name); }

    /// Changes nothing.
    void check(const fs::path& folder, bool force) {
        if (!fs::exists(folder)) {
            return;
        }
        for (const fs::directory_entry& item : fs::directory_iterator{folder}) {
            if (const std::string name = item.path().filename(); !force && !names_.contains(name)) {
                throw host::WriteError(folder, fmt::format("it holds other things, such as {}; "
                                                           "--force writes there all the same",
                                                           name));
            }
        }
        for (const NamedBytes& file : files_) {
            host::needs_writing(folder / file.name, file.bytes, force);
        }
        const Volume old = open_folder(folder);
        if (has_namesake_of(advent::rooms_file) && !has_namesake_of(risk::map_data_file) &&
            find_namesake(old, risk::map_data_file)) {
            throw host::WriteError(folder, "it holds a !Risk map, which would be played instead");
        }
        for (const Entry& entry : old.entries()) {
            if (!entry.is_folder) {
                consider(folder, entry);
            }
        }
    }

    void write(const fs::path& folder) const {
        // Under its new name, an old file is replaced like any other: in one step with the rest,
        // through its link if it is one, and keeping its permissions.
        for (const auto& [old_name, name] : superseded_) {
            if (!is_name_taken(folder / name)) {
                rename_with_companion(folder / old_name, folder / name);
            }
        }
        host::write_files(folder, files_);
        for (const auto& [old_name, name] : superseded_) {
            // They are one file if letter case does not count here, or if one links to the other.
            if (std::error_code gone; !fs::equivalent(folder / old_name, folder / name, gone)) {
                fs::remove(folder / old_name);
            }
        }
        for (const std::string& name : old_sidecars_) {
            if (!names_.contains(name)) {
                fs::remove(folder / name);
            }
        }
        for (const std::string& name : clashing_) {
            fs::path aside = folder / (name + ".old");
            while (is_name_taken(aside)) {
                aside += ".old";
            }
            rename_with_companion(folder / name, aside);
            tell(fmt::format("{} is now {}, so that the game does not read it",
                             (folder / name).string(), aside.filename().string()));
        }
    }

private:
    bool has_namesake_of(std::string_view wanted) const {
        return std::ranges::any_of(
            names_, [&](const std::string& name) { return is_namesake(name, wanted); });
    }

    /// The new file that is `old` under the same name, or with another suffix or letter case.
    std::optional<std::string> successor_of(const Entry& old) const {
        if (names_.contains(old.stored_name)) {
            return old.stored_name;
        }
        for (const NamedBytes& file : files_) {
            if (text::equal_ignoring_case(from_host_name(file.name, false).name, old.name)) {
                return file.name;
            }
        }
        return std::nullopt;
    }

    /// Such as `MapData.bin`, or the old adventure's `AdVent.OBJ`.
    bool is_read_by_new_game(const Entry& old) const {
        const auto is = [&](std::string_view wanted) {
            return is_namesake(old.name, wanted) || is_namesake(old.stored_name, wanted);
        };
        return (has_namesake_of(risk::map_data_file) &&
                (is(risk::map_data_file) || is(risk::sprites_file))) ||
               (has_namesake_of(advent::rooms_file) &&
                (is(advent::rooms_file) || is(advent::introduction_file) ||
                 is(advent::monsters_file) || is(advent::treasures_file) ||
                 is(advent::objects_file) || is(advent::extras_file)));
    }

    void consider(const fs::path& folder, const Entry& old) {
        const std::string unar_companion = old.stored_name + std::string{companion_ending};
        const bool has_unar_companion =
            old.companion.size > 0 && !is_name_taken(companion_of(folder / old.stored_name));
        const auto successor = successor_of(old);
        if (!successor) {
            if (is_read_by_new_game(old)) {
                clashing_.push_back(old.stored_name);
                if (has_unar_companion && is_name_taken(folder / unar_companion)) {
                    clashing_.push_back(unar_companion);
                }
            }
            return;
        }
        if (*successor != old.stored_name) {
            host::check_output(folder / old.stored_name, true);
            superseded_.emplace(old.stored_name, *successor);
        }
        // These would give the new file the old one's resource fork, type and date.
        if (has_unar_companion) {
            old_sidecars_.insert(unar_companion);
        } else if (old.companion.size > 0) {
            old_sidecars_.insert({companion_of(old.stored_name), companion_of(*successor)});
        }
        if (old.inf.size > 0) {
            old_sidecars_.insert(old.stored_name + ".inf");
        }
    }

    Files files_;
    std::set<std::string> names_;
    std::map<std::string, std::string> superseded_; ///< From each old name to the new.
    std::set<std::string> old_sidecars_;
    /// These may be somebody's notes or a backup, so they are renamed and not deleted.
    std::vector<std::string> clashing_;
};

} // namespace

void write_game_folder(const fs::path& folder, const Files& files, bool force) {
    std::map<fs::path, FolderUpdate> updates;
    for (const NamedBytes& file : files) {
        const fs::path path = file.name;
        const fs::path parent = path.parent_path();
        FolderUpdate& update = updates[parent];
        if (path.has_filename()) {
            update.add_file({path.filename().string(), file.bytes});
        } else {
            updates[parent.parent_path()].add_folder(parent.filename().string());
        }
    }
    const auto whole = [&](const fs::path& inner) {
        return inner.empty() ? folder : folder / inner;
    };
    try {
        for (auto& [inner, update] : updates) {
            host::clear_up_after_kill(whole(inner));
            update.check(whole(inner), force);
        }
        for (const auto& [inner, update] : updates) {
            update.write(whole(inner));
        }
    } catch (const fs::filesystem_error& error) {
        throw host::WriteError(error.path1().empty() ? folder : error.path1(),
                               error.code().message());
    }
}

} // namespace coverdisc::cli
