#include "cli/collection/collection_options.hpp"

#include "cli/common.hpp"
#include "cli/progress.hpp"
#include "host/posix/file_system.hpp"
#include "shell/open/paths.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

namespace coverdisc::cli {

Option CollectionOptions::recursive_option() {
    return flag("-r,--recursive", recursive, "Open the containers inside too");
}

Options CollectionOptions::other_options() {
    Options options = access_options(access);
    options.push_back(number("--jobs", jobs, 1, 256, "Threads (default: one for each core)"));
    return options;
}

Place CollectionOptions::find_place(const Report& report) const {
    return shell::find_place(host::file_system(), path, report.access());
}

host::Collection CollectionOptions::collection(Container container, const Report& report,
                                               std::string_view doing) const {
    return {std::move(container), recursive ? Layers::all : Layers::one, report.access(), jobs,
            [progress = std::make_shared<Progress>(), doing](const host::Totals& so_far) {
                if (progress->is_due()) {
                    tell(fmt::format("{}: {} so far", doing, totals_label(so_far)));
                }
            }};
}

Container as_only_file(const Place& file) {
    return {nullptr, "a file", {file.file->name, file.folder.path(), {*file.file}}};
}

Container open_or_take_alone(const Place& place, const Access& access) {
    if (place.file && recognise_container(place.folder.data(*place.file), *place.file) == nullptr) {
        return as_only_file(place);
    }
    return shell::open_for_listing(place, access);
}

void require_output_outside(const std::string& output, const Place& place, std::string_view done) {
    namespace fs = std::filesystem;
    if (output.empty()) {
        throw UsageError("-o needs the name of a folder");
    }
    if (place.is_on_host && !place.file) {
        const fs::path way = fs::relative(fs::absolute(output), fs::absolute(place.path()));
        if (!way.empty() && *way.begin() != "..") {
            throw UsageError(fmt::format("{}: a folder cannot be {} into itself", output, done));
        }
    }
}

std::string with_errors(const Report& report) {
    const long errors = count_errors(report.findings());
    return errors > 0 ? ", with " + text::counted(errors, "error") : "";
}

std::string path_through(const std::string& container, const std::string& member) {
    return container + (member.empty() || container.ends_with('/') ? "" : "/") + member;
}

} // namespace coverdisc::cli
