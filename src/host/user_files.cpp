#include "host/user_files.hpp"

#include "formats/findings.hpp"
#include "formats/text.hpp"
#include "formats/volumes/folder.hpp"
#include "host/platform.hpp"
#include "host/safe_write.hpp"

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
    constexpr std::string_view unsafe = "%/\\:*?\"<>|";
    std::string escaped;
    for (const char c : name) {
        const auto code = static_cast<unsigned char>(c);
        const bool is_safe = code >= ' ' && unsafe.find(c) == std::string_view::npos &&
                             (c != '.' || !escaped.empty());
        escaped += is_safe ? std::string{c} : fmt::format("%{:02X}", code);
    }
    return escaped;
}

std::string from_file_name(std::string_view escaped) {
    std::string name;
    for (std::size_t i = 0; i < escaped.size(); ++i) {
        const auto code = escaped[i] == '%'
                              ? text::to_number<std::uint8_t>(escaped.substr(i + 1, 2), 16)
                              : std::nullopt;
        name += code ? static_cast<char>(*code) : escaped[i];
        i += code ? 2 : 0;
    }
    return name;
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

StoredFile take_from_shelf(const fs::path& path) {
    event::Loaded loaded = load(path.string());
    return {from_file_name(path.stem().string()), std::move(loaded.file.contents),
            loaded.error ? "unreadable" : platform::modification_date(path)};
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
        if (request.numbered) {
            answer.name = numbered(request.name, write_new_file(path_of, bytes));
        } else {
            write_file(path_of(1), bytes);
        }
    } catch (const std::runtime_error& error) {
        answer.error = error.what();
    }
    return answer;
}

std::optional<event::Recalled> recall(const effect::Recall& request) {
    try {
        const fs::path path = settings_of(request.program);
        return fs::exists(path) ? std::optional{event::Recalled{load(path.string()).file}}
                                : std::nullopt;
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

void remember(const effect::Remember& request) {
    try {
        const fs::path path = settings_of(request.program);
        write_file(made(path.parent_path()) / path.filename(), to_bytes(request.contents));
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "coverdisc: the settings are not saved: {}\n", error.what());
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
    for (const auto& [name, bytes] : request.expected) {
        const event::Loaded there = load((fs::path{request.path} / name).string());
        if (!there.error && there.file.contents != to_string(bytes)) {
            return {there.file.name + " has been changed by something else", true};
        }
    }
    try {
        write_files(request.path, request.files);
        return {};
    } catch (const WriteError& error) {
        return {error.what()};
    }
}

std::vector<StoredFile> fetch(const Shelf& shelf) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    try {
        for (const fs::directory_entry& item : fs::directory_iterator{folder_of(shelf)}) {
            if (std::error_code gone; item.path().extension() == extension) {
                dated.emplace_back(item.last_write_time(gone), item.path());
            }
        }
    } catch (const std::system_error&) {
        // A shelf is not made until something is put on it.
        return {};
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<StoredFile> files(dated.size());
    std::ranges::transform(dated, files.begin(),
                           [](const auto& item) { return take_from_shelf(item.second); });
    return files;
}

} // namespace coverdisc::host
