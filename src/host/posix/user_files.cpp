#include "host/posix/user_files.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/percent.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/host/folder.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/safe_write.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

constexpr const char* extension = ".json";

/// Writes as %XX whatever could lead out of the folder, hide the file, or upset some system.
std::string to_file_name(std::string_view name) {
    return percent_encoded(name, [](unsigned char code, std::size_t place) {
        constexpr std::string_view unsafe = "/\\:*?\"<>|";
        return code >= ' ' && unsafe.find(static_cast<char>(code)) == std::string_view::npos &&
               (code != '.' || place > 0);
    });
}

fs::path folder_of(const Shelf& shelf) {
    return platform::data_home() / "coverdisc" / shelf.program /
           to_file_name(text::lower_case(shelf.subject));
}

std::string numbered(const std::string& name, int number) {
    return number == 1 ? name : fmt::format("{} {}", name, number);
}

fs::path made(const fs::path& folder) {
    std::error_code reported_by_the_write;
    fs::create_directories(folder, reported_by_the_write);
    return folder;
}

fs::path settings_of(const std::string& program) {
    return platform::config_home() / "coverdisc" / (program + extension);
}

/// Where a link leads, so that what it leads to is replaced whole and the link stays.
fs::path followed(const fs::path& path) {
    std::error_code not_there;
    const fs::path real = fs::canonical(path, not_there);
    return not_there ? path : real;
}

bool is_absent(const fs::path& path) {
    std::error_code unknown;
    return fs::status(path, unknown).type() == fs::file_type::not_found;
}

/// Whether writing there would lose nothing but `expected`. What cannot be read may be anything.
bool holds_only(const fs::path& path, std::string_view expected) {
    const event::Loaded there = load(path.string());
    return there.error ? is_absent(path) : there.file.contents == expected;
}

StoredFile take_from_shelf(const fs::path& path) {
    event::Loaded loaded = load(path.string());
    return {percent_decoded(path.stem().string()), std::move(loaded.file.contents),
            loaded.error ? "unreadable" : platform::modification_date(path)};
}

struct Listing {
    std::vector<fs::path> newest_first;
    std::optional<std::string> error;
};

/// Of the folder that `find_folder` gives. A shelf is not made until something is put on it.
Listing list(const std::function<fs::path()>& find_folder) {
    fs::path folder;
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    try {
        folder = find_folder();
        for (const fs::directory_entry& item : fs::directory_iterator{folder}) {
            std::error_code gone;
            dated.emplace_back(item.last_write_time(gone), item.path());
        }
    } catch (const std::system_error& error) {
        // With no home, nothing can have been saved.
        if (folder.empty() || is_absent(folder)) {
            return {};
        }
        return {.error = fmt::format("The saves in {} cannot be read: {}.", folder.string(),
                                     error.code().message())};
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<fs::path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& item) { return item.second; });
    return {std::move(paths)};
}

} // namespace

event::Loaded load(const std::string& path) {
    try {
        return {{path, to_string(read_file(path))}};
    } catch (const InputError& error) {
        return {{path}, error.what()};
    }
}

event::Stored store(const effect::Store& request) {
    event::Stored answer{request.name, request.tag};
    try {
        const auto path_of = [&, folder = made(folder_of(request.shelf))](int number) {
            return folder / (to_file_name(numbered(request.name, number)) + extension);
        };
        const Bytes bytes = to_bytes(request.contents);
        const auto is_as_expected = [&] { return holds_only(path_of(1), request.expected); };
        if (request.numbered || !write_file(followed(path_of(1)), bytes, is_as_expected)) {
            answer.name = numbered(request.name, write_new_file(path_of, bytes));
        }
    } catch (const std::runtime_error& error) {
        answer.error = error.what();
    }
    return answer;
}

event::Recalled recall(const effect::Recall& request) {
    try {
        const fs::path path = settings_of(request.program);
        event::Loaded loaded = is_absent(path) ? event::Loaded{{path}} : load(path.string());
        return {request.program, std::move(loaded.file), std::move(loaded.error)};
    } catch (const std::system_error&) {
        // With no home there are no settings.
        return {request.program};
    }
}

event::Recalled remember(const effect::Remember& request) {
    try {
        const fs::path path = settings_of(request.program);
        made(path.parent_path());
        write_file(followed(path), to_bytes(request.contents),
                   [&] { return holds_only(path, request.expected); });
        return recall({request.program});
    } catch (const std::runtime_error& error) {
        return {.program = request.program, .write_error = error.what()};
    }
}

event::Exported export_file(const effect::Export& request) {
    try {
        const auto path_of = [&, folder =
                                     made(platform::data_home() / "coverdisc" / "output")](int n) {
            return folder / (to_file_name(numbered(request.name, n)) + request.extension);
        };
        return {"Written to " + path_of(write_new_file(path_of, request.bytes)).string()};
    } catch (const std::runtime_error& error) {
        return {error.what()};
    }
}

event::FolderWritten write_folder(const effect::WriteFolder& request) {
    event::FolderWritten answer;
    const auto is_as_expected = [&] {
        for (const NamedBytes& file : request.expected) {
            const event::Loaded there = load((fs::path{request.path} / file.name).string());
            if (!there.error && there.file.contents != to_string(file.bytes)) {
                answer = {there.file.name + " has been changed by something else", true};
            }
        }
        return !answer.was_not_as_expected;
    };
    try {
        write_files(request.path, request.files, is_as_expected);
    } catch (const WriteError& error) {
        answer.error = error.what();
    }
    return answer;
}

event::Fetched fetch(const Shelf& shelf) {
    const Listing listing = list([&] { return folder_of(shelf); });
    event::Fetched answer{.error = listing.error};
    for (const fs::path& path : listing.newest_first) {
        if (path.extension() == extension) {
            answer.files.push_back(take_from_shelf(path));
        }
    }
    return answer;
}

std::vector<Shelf> shelves_beside(const Shelf& shelf) {
    std::vector<Shelf> shelves;
    for (const fs::path& path : list([&] { return folder_of(shelf).parent_path(); }).newest_first) {
        if (path != folder_of(shelf)) {
            shelves.push_back({shelf.program, percent_decoded(path.filename().string())});
        }
    }
    return shelves;
}

} // namespace coverdisc::host
