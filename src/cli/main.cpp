// The command line. CLI11 is slow to compile, so no other file includes it.

#include "cli/command.hpp"
#include "cli/common.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>

namespace coverdisc::cli {
namespace {

void add_option(CLI::App& parser, const Option& option) {
    const auto take = [&option](const std::string& text) {
        try {
            option.take(text);
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError(option.name, error.what());
        }
    };
    CLI::Option* added = nullptr;
    if (option.value.empty()) {
        added = parser.add_flag_callback(
            option.name, [take] { take(""); }, option.help);
    } else if (option.may_repeat) {
        added = parser.add_option_function<std::vector<std::string>>(
            option.name, [take](const auto& all) { std::ranges::for_each(all, take); },
            option.help);
        added->allow_extra_args(false);
    } else {
        added = parser.add_option_function<std::string>(option.name, take, option.help);
    }
    added->type_name(option.value)->required(option.is_required)->group(option.heading);
}

void add_command(CLI::App& app, const Command& command, ExitStatus& status) {
    CLI::App& parser = *app.add_subcommand(command.name, command.summary);
    for (const Options& options : command.options) {
        for (const Option& option : options) {
            add_option(parser, option);
        }
    }
    std::string footer = "Examples:";
    for (const std::string& example : command.examples) {
        footer += "\n  coverdisc " + example;
    }
    parser.footer(footer);
    parser.callback([&command, &status] { status = command.run(); });
}

/// `coverdisc PATH` is short for `coverdisc play PATH`.
bool names_a_command(const Commands& commands, const std::string& word) {
    return std::ranges::count(commands, word, &Command::name) > 0 || word == "-h" ||
           word == "--help" || word == "--version";
}

ExitStatus run(std::vector<std::string> arguments) {
    const Commands commands = all_commands();
    ExitStatus status = ExitStatus::done;
    CLI::App app{"Plays programs from old cover discs, on the screens they were made for.",
                 "coverdisc"};
    app.set_version_flag("--version", "coverdisc " COVERDISC_VERSION);
    app.require_subcommand(1);
    app.footer("`coverdisc` alone opens the launcher, and `coverdisc PATH` is short for "
               "`coverdisc play PATH`.\n"
               "Each subcommand has a --help of its own.");
    for (const Command& command : commands) {
        add_command(app, command, status);
    }

    if (arguments.empty() || !names_a_command(commands, arguments.front())) {
        if (arguments.size() > 1 && !arguments[0].starts_with('-') &&
            !arguments[1].starts_with('-')) {
            throw UsageError("'" + arguments[0] + "' is not a subcommand");
        }
        arguments.insert(arguments.begin(), "play");
    }
    // CLI11 takes them from the back.
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (std::fflush(stdout) != 0) {
        throw std::runtime_error("standard output cannot be written");
    }
    return status;
}

} // namespace
} // namespace coverdisc::cli

int main(int argc, char** argv) {
    using namespace coverdisc::cli;
    try {
        return static_cast<int>(run({argv + 1, argv + argc}));
    } catch (const UsageError& error) {
        tell(std::string{error.what()} + " (--help lists the options)");
        return static_cast<int>(ExitStatus::wrong_usage);
    } catch (const std::bad_alloc&) {
        tell("there is not enough memory for that");
        return static_cast<int>(ExitStatus::bad_input);
    } catch (const std::exception& error) {
        tell(error.what());
        return static_cast<int>(ExitStatus::bad_input);
    }
}
