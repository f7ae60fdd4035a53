#include "cli/convert/form.hpp"

#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace coverdisc::cli {
namespace {

struct FormNames {
    Form form;
    std::string_view name;
    std::string_view endings;
};

constexpr std::array form_names{
    FormNames{Form::png, "png", ".png"},
    FormNames{Form::sprite, "sprite", ",ff9 .ff9 .spr"},
    FormNames{Form::text, "text", ".txt"},
    FormNames{Form::mac_text, "mac-text", ".text"},
    FormNames{Form::acorn_text, "acorn-text", ",fff"},
    FormNames{Form::json, "json", ".json"},
    FormNames{Form::basic_data, "basic-data", ",ffd ,436"},
    FormNames{Form::palette, "palette", ".gpl"},
    FormNames{Form::risk_map, "risk-map", ""},
};

} // namespace

Option form_option(std::optional<Form>& form) {
    std::vector<std::string> names(form_names.size());
    std::ranges::transform(form_names, names.begin(),
                           [](const FormNames& s) { return std::string{s.name}; });
    Option option = one_of(
        "--as", names, [&form](std::size_t i) { form = form_names[i].form; },
        fmt::format("What to make, whatever OUT's ending: {}", fmt::join(names, ", ")));
    option.value = "KIND";
    return option;
}

std::optional<Form> form_of_name(const std::string& output) {
    const std::string name = text::lower_case(output);
    for (const FormNames& row : form_names) {
        for (const std::string_view ending : text::words(row.endings)) {
            if (name.ends_with(ending)) {
                return row.form;
            }
        }
    }
    std::error_code error;
    if (output.ends_with('/') || std::filesystem::is_directory(output, error)) {
        return Form::folder;
    }
    return std::nullopt;
}

std::string known_endings() {
    std::string all;
    for (const FormNames& row : form_names) {
        if (!row.endings.empty()) {
            all.append(row.endings) += ' ';
        }
    }
    return all + "or /";
}

} // namespace coverdisc::cli
