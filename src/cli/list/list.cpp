#include "cli/common.hpp"
#include "cli/list/listing.hpp"
#include "cli/options.hpp"
#include "cli/report.hpp"
#include "host/posix/file_system.hpp"
#include "shell/open/paths.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace coverdisc::cli {
namespace {

struct ListOptions {
    std::string path;
    bool json = false;
    bool recursive = false;
    Access access;
};

void print_as_text(const Listing& listing, const std::string& path) {
    print_line(fmt::format("{}: {}", path, listing.front().description));
    if (listing.size() > 1) {
        std::ranges::for_each(to_lines(listing), print_line);
    }
    long files = 0;
    std::uint64_t bytes = 0;
    for (const ListedItem& item : listing) {
        if (!item.is_entered()) {
            ++files;
            bytes += item.entry.data.size + item.entry.resource.size;
        }
    }
    print_line(fmt::format("{}, {}", text::counted(files, "file"), in_bytes(bytes)));
    for (const ListedItem& item : listing) {
        if (item.kind && item.is_entered()) {
            const std::string_view slash = item.path.empty() || path.ends_with('/') ? "" : "/";
            print_line(
                fmt::format("To play, {}: {}{}{}", describe(*item.kind), path, slash, item.path));
        }
    }
}

ExitStatus list(const ListOptions& options) {
    Report report{options.access, true};
    const Access& access = report.access();
    const Container container = shell::open_for_listing(
        shell::find_place(host::file_system(), options.path, access), access);
    const Listing listing =
        make_listing(container, options.recursive ? Layers::all : Layers::one, access);
    if (options.json) {
        auto json = to_json(listing);
        json["findings"] = to_json(report.findings());
        print_json(json);
    } else {
        print_as_text(listing, options.path);
    }
    return report.status();
}

} // namespace

Command list_command() {
    const auto options = std::make_shared<ListOptions>();
    return {"list",
            "Show the files in a folder, archive or disc image",
            {{path_argument(options->path), flag("--json", options->json, "Report in JSON"),
              flag("-r,--recursive", options->recursive, "Open the containers inside too")},
             access_options(options->access)},
            {"list games.iso --recursive", "list games.iso/Games/AdVent0.5.cpt --json"},
            [options] { return list(*options); }};
}

} // namespace coverdisc::cli
