// The kinds of option, and those that several subcommands share. Each keeps a reference to the
// place where its value goes.
#pragma once

#include "cli/command.hpp"
#include "formats/base/typed.hpp"
#include "formats/volumes/access.hpp"
#include "risk/map/placement.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace coverdisc::cli {

Option flag(std::string name, bool& is_given, std::string help);
Option required(Option option);

/// `parse` turns the text into a value, or refuses it with std::invalid_argument.
template <class Value, class Parse>
Option parsed(std::string name, std::string value_name, Value& value, Parse parse,
              std::string help) {
    return {std::move(name), std::move(value_name), std::move(help),
            [&value, parse](const std::string& text) { value = parse(text); }};
}

template <class Text>
Option text_option(std::string name, std::string value_name, Text& value, std::string help) {
    return parsed(std::move(name), std::move(value_name), value, std::identity{}, std::move(help));
}

/// CLI11's own numbers would take "-1" as a large seed and "010" as eight.
template <class Number, class Value>
Option number(std::string name, Value& value, Number least, Number most, std::string help) {
    const auto parse = [least, most](const std::string& text) {
        const auto read = typed::number<Number>(text);
        if (!read || *read < least || *read > most) {
            throw std::invalid_argument("'" + text + "' is not a whole number from " +
                                        std::to_string(least) + " to " + std::to_string(most));
        }
        return *read;
    };
    return parsed(std::move(name), "N", value, parse, std::move(help));
}

/// `choose` is given the place in `words` of the one that was typed, in whatever letter case.
Option one_of(std::string name, std::vector<std::string> words,
              std::function<void(std::size_t)> choose, std::string help);

Option path_argument(std::string& path);
Option seed_option(std::optional<std::uint64_t>& seed);
Option placement_option(std::optional<risk::Placement>& placement);
/// For any command that takes a path through containers.
Options access_options(Access& access);

} // namespace coverdisc::cli
