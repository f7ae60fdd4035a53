// The one rule for replacing a file that the user names. Other contents are replaced only with
// --force, and a write-protected file never is. An empty file has no contents to lose.
#pragma once

#include "formats/base/files.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace coverdisc::host {

/// What is to be done about one path.
struct Decision {
    enum class Action {
        create,
        replace,
        keep,   ///< The same contents are there already.
        refuse, ///< `cause` says why.
    };

    Action action = Action::create;
    std::string cause;
};

/// The rule itself. A link at `path` is not followed, and counts as other contents. `is_same`
/// compares the new contents with the file, and is called only if there is one.
Decision decide_replacement(const std::filesystem::path& path, bool force,
                            const std::function<bool()>& is_same);

/// Where the links at `path` lead, whether or not there is a file there yet. Nothing for a device,
/// a pipe or a name such as /dev/stdout, which must be written in place.
std::optional<std::filesystem::path> file_behind(const std::filesystem::path& path);

/// Applies the rule through any links, and writes nothing. False if `bytes` are there already.
/// Throws WriteError if the rule refuses.
bool needs_writing(const std::filesystem::path& path, ByteView bytes, bool force);

/// The same for contents that are not known yet. It also refuses a path that has no folder.
void check_output(const std::filesystem::path& path, bool force);

enum class MissingFolders { refuse, make };

/// Writes files whose names are paths. All are checked, and all are whole on the disc, before any
/// takes its name. Throws WriteError.
void write_outputs(const Files& files, bool force, MissingFolders missing = MissingFolders::refuse);

} // namespace coverdisc::host
