#include "cli/convert/form.hpp"

#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace coverdisc::cli {
namespace {

struct Spelling {
    Form form;
    std::string_view name;
    std::string_view endings;
};

constexpr std::array spellings{
    Spelling{Form::png, "png", ".png"},
    Spelling{Form::sprite, "sprite", ",ff9 .ff9 .spr"},
    Spelling{Form::text, "text", ".txt"},
    Spelling{Form::mac_text, "mac-text", ".text"},
    Spelling{Form::acorn_text, "acorn-text", ",fff"},
    Spelling{Form::json, "json", ".json"},
    Spelling{Form::basic_data, "basic-data", ",ffd ,436"},
    Spelling{Form::palette, "palette", ".gpl"},
    Spelling{Form::risk_map, "risk-map", ""},
};

} // namespace

Option form_option(std::optional<Form>& form) {
    std::vector<std::string> names(spellings.size());
    std::ranges::transform(spellings, names.begin(),
                           [](const Spelling& s) { return std::string{s.name}; });
    Option option = one_of(
        "--as", names, [&form](std::size_t i) { form = spellings[i].form; },
        fmt::format("What to make, whatever OUT's ending: {}", fmt::join(names, ", ")));
    option.value = "KIND";
    return option;
}

std::optional<Form> form_of_name(const std::string& output) {
    const std::string name = text::lower_case(output);
    for (const Spelling& spelling : spellings) {
        for (const std::string_view ending : text::words(spelling.endings)) {
            if (name.ends_with(ending)) {
                return spelling.form;
            }
        }
    }
    std::error_code error;
    return output.ends_with('/') || std::filesystem::is_directory(output, error)
               ? std::optional{Form::folder}
               : std::nullopt;
}

std::string known_endings() {
    std::string all;
    for (const Spelling& spelling : spellings) {
        all += spelling.endings.empty() ? "" : std::string{spelling.endings} + ' ';
    }
    return all + "or /";
}

} // namespace coverdisc::cli
