#include "cli/reference/reference.hpp"
#include "formats/base/text.hpp"
#include "shell/open/paths.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::cli {
namespace {

std::string spaced(const auto& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

/// With spaces between. Empty unless its value is one of a few words, as in "hfs|iso".
std::string choices_of(const Option& option) {
    const bool has_choices =
        option.value.find('|') != std::string::npos && option.value.find(',') == std::string::npos;
    return has_choices ? spaced(text::split(option.value, '|')) : "";
}

bool takes_path(const Option& option) {
    return option.is_argument() ? choices_of(option).empty()
                                : option.value == "FILE" || option.value == "DIR";
}

/// The words that may stand for an argument, besides the names of files.
std::string words_for(const Option& argument) {
    const bool takes_game = argument.name == "PATH" || argument.name == "MAP";
    return takes_game ? spaced(shell::bundled_names()) : choices_of(argument);
}

/// In single quotes, with a backslash before any of `special`.
std::string shell_quoted(std::string_view words, std::string_view special = "") {
    std::string safe = "'";
    for (const char c : words) {
        if (special.find(c) != std::string_view::npos) {
            safe += '\\';
        }
        safe += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return safe + '\'';
}

std::string names_of(const Commands& commands) {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    return spaced(names);
}

std::string bash_case(const Command& command) {
    std::string flags = "--help";
    std::string words;
    std::string values;
    bool has_files = false;
    for (const Option& option : command.all_options()) {
        const auto names = text::split(option.name, ',');
        if (option.is_argument()) {
            words += words_for(option);
            has_files = has_files || takes_path(option);
            continue;
        }
        flags += ' ' + spaced(names);
        if (!option.value.empty()) {
            values += fmt::format("        {}) words='{}' files={} flags= ;;\n",
                                  fmt::join(names, " | "), choices_of(option), takes_path(option));
        }
    }
    return fmt::format("    {})\n        words='{}' files={} flags='{}'\n"
                       "        case $previous in\n{}        esac\n        ;;\n",
                       command.name, words, has_files, flags, values);
}

constexpr const char* bash_script = R"(# shellcheck shell=bash
_coverdisc() {{
    local typed=$2 previous=$3 command=play words files flags
    [[ $COMP_CWORD -gt 1 && ' {0} ' == *" ${{COMP_WORDS[1]}} "* ]] && command=${{COMP_WORDS[1]}}
    case $command in
{1}    esac
    ((COMP_CWORD > 1)) || words+=' {0}' flags+=' --version'
    [[ $typed == -* ]] && words=$flags files=false
    COMPREPLY=()
    local word
    for word in $words; do
        [[ $word == "$typed"* ]] && COMPREPLY+=("$word")
    done
    if $files && ((${{#COMPREPLY[@]}} == 0)); then
        compopt -o default 2>/dev/null
    elif $files; then
        compopt -o filenames 2>/dev/null
        while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$typed")
    fi
    return 0
}}
complete -F _coverdisc coverdisc
)";

std::string zsh_action(const Option& option) {
    const std::string words = option.is_argument() ? words_for(option) : choices_of(option);
    if (!takes_path(option)) {
        return words.empty() ? " " : '(' + words + ')';
    }
    return words.empty() ? "_files" : "{compadd " + words + "; _files}";
}

std::string zsh_case(const Command& command) {
    std::string specs = "'--help[Show the options]'";
    const auto add = [&](const std::string& spec) { specs += " \\\n        " + spec; };
    for (const Option& option : command.all_options()) {
        const std::string value = shell_quoted(":value:" + zsh_action(option));
        if (option.is_argument()) {
            add(value);
            continue;
        }
        for (const std::string_view name : text::split(option.name, ',')) {
            add(fmt::format("'{}{}['{}']'{}", option.may_repeat ? "*" : "", name,
                            shell_quoted(option.help, "[]:"), option.value.empty() ? "" : value));
        }
    }
    return fmt::format("    {}) _arguments {} ;;\n", command.name, specs);
}

constexpr const char* zsh_script = R"(#compdef coverdisc
local command=play
local -a subcommands=(
{})
if ((CURRENT == 2)); then
    _describe subcommand subcommands
elif [[ -n ${{(M)subcommands:#${{(b)words[2]}}:*}} ]]; then
    command=$words[2]
    shift words
    ((CURRENT--))
fi
case $command in
{}esac
)";

std::string fish_lines(const Command& command, const std::string& condition) {
    std::string lines;
    for (const Option& option : command.all_options()) {
        lines += "complete -c coverdisc -n " + shell_quoted(condition);
        const std::string words = option.is_argument() ? words_for(option) : choices_of(option);
        if (!option.is_argument()) {
            for (const std::string_view name : text::split(option.name, ',')) {
                lines += name.starts_with("--") ? fmt::format(" -l {}", name.substr(2))
                                                : fmt::format(" -s {}", name.substr(1));
            }
            lines += (option.value.empty() ? " -d " : " -r -d ") + shell_quoted(option.help);
        }
        lines += takes_path(option) ? " -F" : " -f";
        if (!words.empty()) {
            lines += " -a " + shell_quoted(words);
        }
        lines += '\n';
    }
    return lines;
}

} // namespace

std::string bash_completions(const Commands& commands) {
    std::string cases;
    for (const Command& command : commands) {
        cases += bash_case(command);
    }
    return fmt::format(bash_script, names_of(commands), cases);
}

std::string zsh_completions(const Commands& commands) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries += "    " + shell_quoted(command.name + ':' + command.summary) + '\n';
        cases += zsh_case(command);
    }
    return fmt::format(zsh_script, summaries, cases);
}

std::string fish_completions(const Commands& commands) {
    std::string script;
    for (const Command& command : commands) {
        script += fmt::format("complete -c coverdisc -n __fish_is_first_arg -a {} -d {}\n",
                              command.name, shell_quoted(command.summary));
        const std::string is_named = "__fish_seen_subcommand_from " + command.name;
        const std::string or_none = "; or not __fish_seen_subcommand_from " + names_of(commands);
        script += fish_lines(command, command.name == "play" ? is_named + or_none : is_named);
    }
    return script;
}

} // namespace coverdisc::cli
