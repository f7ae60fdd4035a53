// Other forms of --help, made from the same descriptions of the subcommands.
#pragma once

#include "cli/command.hpp"

#include <string>

namespace coverdisc::cli {

std::string man_page(const Commands& commands);

std::string bash_completions(const Commands& commands);
std::string zsh_completions(const Commands& commands);
std::string fish_completions(const Commands& commands);

} // namespace coverdisc::cli
