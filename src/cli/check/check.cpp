#include "cli/check/descriptions.hpp"
#include "cli/common.hpp"
#include "cli/encoding_option.hpp"
#include "cli/options.hpp"
#include "cli/report.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/sidecars.hpp"
#include "host/posix/file_system.hpp"
#include "shell/open/paths.hpp"
#include "shell/open/recognise.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::cli {
namespace {

struct CheckOptions {
    std::string path;
    Access access;
    bool json = false;
    bool recursive = false;
    std::optional<risk::Placement> placement;
    std::optional<Encoding> from;
};

/// What is known so far, so that a fault that stops the check does not lose it.
struct Verdict {
    std::string_view kind = "unknown";
    bool is_playable = false;
    long own_errors = 0;       ///< Without those of other files in its container.
    bool has_coverage = false; ///< Whether it is a container, or in one.
    Description description;

    void add(Description more) {
        description.findings.insert(description.findings.end(), more.findings.begin(),
                                    more.findings.end());
        description.fields.update(more.fields);
        description.lines.insert(description.lines.end(), more.lines.begin(), more.lines.end());
        description.coverage.add(more.coverage);
    }
};

Description list_playables(const std::vector<shell::Playable>& playables) {
    Description description;
    JsonArray list;
    for (const auto& [kind, folder] : playables) {
        list.emplace_back(JsonObject{{"path", folder.path()}, {"kind", name_of(kind)}});
        description.lines.push_back(fmt::format("It holds {}: {}", describe(kind), folder.path()));
    }
    description.fields["playable"] = list;
    return description;
}

/// A wrapper may hold anything, but what is of a known kind should be sound.
Description describe_wrapped(shell::Document document) {
    if (document.bytes.empty()) {
        return {};
    }
    if (document.kind == shell::Document::Kind::unknown) {
        // A container inside has been mentioned already.
        if (recognise_container(Source{std::move(document.bytes)}) != nullptr) {
            return {};
        }
        return {.coverage = {.unverified = {"whether what it holds is sound, since that is not any "
                                            "kind of file that coverdisc knows"}}};
    }
    document.path += '/' + document.entry.name;
    Description description = describe(document);
    description.fields["kind"] = document.kind_name();
    description.fields = {{"holds", description.fields}};
    return description;
}

/// Those that loading the game has read.
Entries game_files(const shell::Playable& playable) {
    Entries files = playable.folder.entries();
    std::erase_if(files, [](const Entry& entry) { return !shell::is_game_file(entry.name); });
    return files;
}

void examine_file(const Place& place, const CheckOptions& options, const Access& access,
                  Verdict& verdict) {
    const shell::Document document = shell::read_document(place, access, options.from);
    const bool is_unknown = document.kind == shell::Document::Kind::unknown;
    // Only if the `._` file is named: the file itself must get the same verdict as on its disc.
    if (is_unknown && document.entry.companion.size > 0 &&
        text::split(options.path, '/').back().starts_with(companion_prefix)) {
        verdict.kind = "appledouble";
        verdict.add(
            describe(shell::open_for_listing(place, access), document.path, Layers::one, access));
        verdict.has_coverage = true;
        return;
    }
    if (is_unknown) {
        shell::refuse_if_misnamed(place);
    }
    verdict.kind = document.kind_name();
    verdict.add(describe(document));
}

void examine(const CheckOptions& options, const Access& access, Verdict& verdict) {
    shell::Subject subject = shell::identify(host::file_system(), options.path, access);
    const bool holds_one_game = subject.playables.size() == 1;
    if (!subject.place.file &&
        (options.recursive || (!subject.place.is_on_host && !holds_one_game))) {
        subject.container = shell::open_for_listing(subject.place, access);
    }
    if (const auto& container = subject.container) {
        verdict.kind = container->format != nullptr ? container->format->name : "folder";
        Description whole = describe(*container, subject.place.path(),
                                     options.recursive ? Layers::all : Layers::one, access);
        if (holds_one_game) {
            whole.fields["kind"] = verdict.kind;
            whole.fields = {{"container", whole.fields}};
        }
        verdict.add(whole);
        verdict.has_coverage = true;
    }
    if (holds_one_game || (!subject.place.file && !subject.container)) {
        const auto& [kind, folder] = subject.only_playable();
        verdict.kind = name_of(kind);
        verdict.is_playable = true;
        verdict.add(kind == shell::Kind::risk_map
                        ? describe(risk::load_map(folder, options.placement))
                        : describe(advent::load_adventure(folder, options.from)));
    } else if (subject.container) {
        verdict.add(list_playables(subject.playables));
        if (subject.container->only_file()) {
            verdict.add(
                describe_wrapped(shell::read_document(subject.place, access, options.from)));
        }
    } else {
        examine_file(subject.place, options, access, verdict);
    }
    if (const Place& place = subject.place;
        !verdict.has_coverage && place.folder.packed_size() > 0) {
        verdict.add({.coverage = coverage_of(holds_one_game ? game_files(subject.playables.front())
                                                            : Entries{*place.file})});
        verdict.has_coverage = true;
    }
}

void print_as_text(const Verdict& verdict) {
    const Findings& findings = verdict.description.findings;
    std::ranges::for_each(verdict.description.lines, print_line);
    const Coverage& coverage = verdict.description.coverage;
    for (const std::string& phrase : coverage.verified) {
        print_line("Verified: " + phrase);
    }
    for (const std::string& phrase : coverage.unverified) {
        print_line("Not verified: " + phrase);
    }
    // Each part that was not read is among these.
    for (const Finding& finding : findings) {
        print_line(fmt::format("{}: {}", name_of(finding.level), describe(finding)));
    }
    const long errors = count_errors(findings);
    const std::string warnings = text::counted(std::ssize(findings), "warning");
    const std::string_view use = verdict.is_playable ? "played" : "read";
    if (verdict.is_playable && errors > 0 && verdict.own_errors == 0) {
        print_line(fmt::format("It can be played, but what holds it has {}.",
                               text::counted(errors, "error")));
    } else if (verdict.is_playable && errors > verdict.own_errors) {
        print_line(fmt::format("It cannot be played: {}. What holds it has {} more.",
                               text::counted(verdict.own_errors, "error"),
                               errors - verdict.own_errors));
    } else if (errors > 0) {
        const bool is_partly_read = !verdict.is_playable && !verdict.description.lines.empty();
        print_line(fmt::format("It cannot {}be {}: {}.", is_partly_read ? "all " : "", use,
                               text::counted(errors, "error")));
    } else if (!findings.empty()) {
        print_line(fmt::format("It can be {}, with {}.", use, warnings));
    } else if (!coverage.unverified.empty()) {
        print_line("No fault was found, but not all of it could be verified.");
    } else {
        print_line("Nothing is wrong with it.");
    }
}

ExitStatus check(const CheckOptions& options) {
    Report report{options.access, false};
    Verdict verdict;
    Findings& findings = verdict.description.findings;
    try {
        examine(options, report.access(), verdict);
    } catch (const InputError& error) {
        findings.push_back(error.finding());
    }
    verdict.own_errors = count_errors(findings);
    // What stopped the check may have been met before, while verifying.
    const std::string last = findings.empty() ? "" : describe(findings.back());
    for (const Finding& finding : report.findings()) {
        if (describe(finding) != last) {
            findings.push_back(finding);
        }
    }

    const bool ok = count_errors(findings) == 0;
    if (options.json) {
        JsonObject json{{"kind", verdict.kind}, {"ok", ok}, {"findings", to_json(findings)}};
        json.update(verdict.description.fields);
        if (const Coverage& coverage = verdict.description.coverage; verdict.has_coverage) {
            json.update({{"verified", coverage.verified},
                         {"unverified", coverage.unverified},
                         {"unread", coverage.unread}});
        }
        print_json(json);
    } else {
        print_as_text(verdict);
    }
    return ok ? ExitStatus::done : ExitStatus::bad_input;
}

} // namespace

Command check_command() {
    const auto options = std::make_shared<CheckOptions>();
    return {"check",
            "Say what something is, and what is wrong",
            {{path_argument(options->path), flag("--json", options->json, "Report in JSON"),
              flag("-r,--recursive", options->recursive, "Verify the containers inside too"),
              placement_option(options->placement), encoding_option(options->from)},
             access_options(options->access)},
            {"check 'Maps/!USA' --json", "check games.iso --recursive"},
            [options] { return check(*options); }};
}

} // namespace coverdisc::cli
