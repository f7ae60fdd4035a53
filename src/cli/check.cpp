#include "cli/common.hpp"
#include "cli/descriptions.hpp"
#include "cli/options.hpp"
#include "formats/text.hpp"
#include "shell/recognise.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::cli {
namespace {

struct CheckOptions {
    std::string path;
    Access access;
    bool json = false;
    std::optional<risk::Placement> placement;
};

std::string_view name_of(Finding::Level level) {
    return level == Finding::Level::error ? "error" : "warning";
}

void print_as_json(std::string_view kind, bool ok, const Description& description) {
    Json report{{"kind", kind}, {"ok", ok}, {"findings", Json::array()}};
    for (const Finding& finding : description.findings) {
        report["findings"].push_back({{"level", name_of(finding.level)},
                                      {"file", finding.file},
                                      {"where", finding.where},
                                      {"message", finding.message}});
    }
    report.update(description.fields);
    print_json(report);
}

void print_as_text(long errors, const Description& description) {
    for (const std::string& line : description.lines) {
        print_line(line);
    }
    for (const Finding& finding : description.findings) {
        print_line(fmt::format("{}: {}", name_of(finding.level), describe(finding)));
    }
    const long warnings = std::ssize(description.findings) - errors;
    if (errors > 0) {
        print_line(fmt::format("It cannot be played: {}.", text::counted(errors, "error")));
    } else if (warnings > 0) {
        print_line(fmt::format("It can be played, with {}.", text::counted(warnings, "warning")));
    } else {
        print_line("Nothing is wrong with it.");
    }
}

ExitStatus check(const CheckOptions& options) {
    std::string_view kind = "unknown";
    Description description;
    try {
        const shell::Playable playable = shell::recognise(options.path, options.access);
        kind = name_of(playable.kind);
        description = playable.kind == shell::Kind::risk_map
                          ? describe(risk::load_map(*playable.folder, options.placement))
                          : describe(advent::load_adventure(*playable.folder));
    } catch (const InputError& error) {
        description.findings = {error.finding()};
    }

    const long errors =
        std::ranges::count(description.findings, Finding::Level::error, &Finding::level);
    if (options.json) {
        print_as_json(kind, errors == 0, description);
    } else {
        print_as_text(errors, description);
    }
    return errors == 0 ? ExitStatus::done : ExitStatus::bad_input;
}

} // namespace

Command check_command() {
    const auto options = std::make_shared<CheckOptions>();
    return {
        "check",
        "Say what something is, and what is wrong",
        {{required(text_option("PATH", "TEXT", options->path,
                               "A folder, one of its files, or a bundled name")),
          flag("--json", options->json, "Report in JSON"), placement_option(options->placement)},
         access_options(options->access)},
        {"check 'Maps/!USA' --json"},
        [options] { return check(*options); }};
}

} // namespace coverdisc::cli
