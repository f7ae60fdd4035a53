#include "cli/reference/reference.hpp"

#include "cli/options.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

namespace coverdisc::cli {

Command reference_command() {
    static constexpr std::array writers{man_page, bash_completions, zsh_completions,
                                        fish_completions};
    const auto form = std::make_shared<std::size_t>();
    return {"reference",
            "Print the man page, or a shell's completions",
            {{required(one_of(
                "FORM", {"man", "bash", "zsh", "fish"}, [form](std::size_t i) { *form = i; },
                "Which to print"))}},
            {"reference man > coverdisc.6", "reference fish > coverdisc.fish"},
            [form] {
                fmt::print("{}", writers.at(*form)(all_commands()));
                return ExitStatus::done;
            }};
}

} // namespace coverdisc::cli
