#include "cli/common.hpp"
#include "cli/force_option.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"
#include "host/posix/extraction.hpp"
#include "host/posix/file_system.hpp"
#include "shell/open/paths.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

namespace coverdisc::cli {
namespace {

namespace fs = std::filesystem;

struct ExtractOptions {
    std::string path;
    std::string output;
    bool recursive = false;
    bool force = false;
    Access access;
};

bool lies_within(const fs::path& inner, const fs::path& outer) {
    const fs::path way = fs::relative(fs::absolute(inner), fs::absolute(outer));
    return !way.empty() && *way.begin() != "..";
}

std::string summarise(const host::Extracted& extracted) {
    return fmt::format("{}, {}", text::counted(extracted.files, "file"), in_bytes(extracted.bytes));
}

ExitStatus extract(const ExtractOptions& options) {
    if (options.output.empty()) {
        throw UsageError("-o needs the name of a folder");
    }
    Report report{options.access, true};
    const Place place = shell::find_place(host::file_system(), options.path, report.access());
    if (place.is_on_host && !place.file && lies_within(options.output, place.path())) {
        throw UsageError("-o: a folder cannot be extracted into itself");
    }
    const Container container = shell::open_for_listing(place, report.access());

    Progress progress;
    const host::Extraction extraction{options.output, options.recursive ? Layers::all : Layers::one,
                                      options.force, [&](const host::Extracted& so_far) {
                                          if (progress.is_due()) {
                                              tell("extracting: " + summarise(so_far) + " so far");
                                          }
                                      }};
    const host::Extracted extracted = host::extract(container.root, extraction, report.access());
    const long errors = count_errors(report.findings());
    print_line(fmt::format("Extracted {} to {}{}", summarise(extracted), options.output,
                           errors > 0 ? ", with " + text::counted(errors, "error") : ""));
    return report.status();
}

} // namespace

Command extract_command() {
    const auto options = std::make_shared<ExtractOptions>();
    return {"extract",
            "Copy everything out of an archive or disc image",
            {{path_argument(options->path),
              required(text_option("-o,--output", "DIR", options->output, "Where to put it")),
              flag("-r,--recursive", options->recursive, "Open the containers inside too"),
              force_option(options->force)},
             access_options(options->access)},
            {"extract AdVent0.5.cpt -o AdVent", "extract 'games.iso/Games/!Risk' -o '!Risk'",
             "extract maps,ddc -o maps --password secret"},
            [options] { return extract(*options); }};
}

} // namespace coverdisc::cli
