#pragma once

#include "cli/command.hpp"

#include <optional>
#include <string>

namespace coverdisc::cli {

/// What `convert` can make.
enum class Form {
    png,
    sprite,
    text,
    mac_text,
    acorn_text,
    json,
    basic_data,
    palette,
    risk_map,
    folder
};

/// `--as`
Option form_option(std::optional<Form>& form);

/// The form that an output's name asks for by its ending, in any letter case.
std::optional<Form> form_of_name(const std::string& output);

/// The endings that form_of_name() knows, for a message.
std::string known_endings();

} // namespace coverdisc::cli
