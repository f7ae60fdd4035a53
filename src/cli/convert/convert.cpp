#include "cli/convert/convert.hpp"

#include "cli/common.hpp"
#include "cli/convert/bundle.hpp"
#include "cli/convert/form.hpp"
#include "cli/convert/to_map.hpp"
#include "cli/options.hpp"
#include "cli/report.hpp"
#include "formats/modern/json_input.hpp"
#include "formats/riscos/basic_json.hpp"
#include "formats/volumes/host/folder.hpp"
#include "host/posix/safe_write.hpp"
#include "shell/convert/conversions.hpp"
#include "shell/open/paths.hpp"
#include "shell/open/recognise.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>

namespace coverdisc::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_sprite_name = 12;

/// None is written if any would replace something else.
void write(const Files& files, const ConvertOptions& options) {
    for (const auto& [path, bytes] : files) {
        std::error_code error;
        if (!options.force && fs::is_regular_file(path, error) && !fs::is_empty(path, error) &&
            read_file(path) != bytes) {
            throw host::WriteError(path, "it is already there; --force replaces it");
        }
    }
    for (const auto& [path, bytes] : files) {
        std::error_code told_by_the_write;
        fs::create_directories(fs::path{path}.parent_path(), told_by_the_write);
        host::write_file(path, bytes);
    }
}

/// A sprite is named after its picture, except in a file with the name that a map's has.
std::string sprite_name(const shell::Document& document, const ConvertOptions& options) {
    const std::string file =
        riscos::split_suffix(fs::path{options.output}.filename().string()).name;
    std::u32string name =
        text::decode(!options.sprite.empty() ? options.sprite
                     : text::equal_ignoring_case(file, "Sprites")
                         ? "original"
                         : text::lower_case(fs::path{document.entry.name}.stem().string()));
    std::ranges::replace(name, U' ', U'_');
    if (name.size() > longest_sprite_name && !options.sprite.empty()) {
        throw UsageError("--sprite: a sprite's name has at most 12 characters");
    }
    return text::encode(name.substr(0, longest_sprite_name));
}

Bytes convert_document(const shell::Document& document, Form form, const ConvertOptions& options) {
    switch (form) {
    case Form::png:
        return to_png(document, options.sprite);
    case Form::sprite:
        return to_sprite_file(document, sprite_name(document, options));
    case Form::json:
        if (document.kind != shell::Document::Kind::basic_data &&
            document.kind != shell::Document::Kind::unknown) {
            throw InputError(document.path, "",
                             "it is " + document.description() +
                                 "; only BASIC data and map directories become JSON");
        }
        return to_bytes(riscos::basic_data_to_json(document.bytes, document.path));
    case Form::basic_data:
        return riscos::basic_data_from_json(document.bytes, document.path);
    default:
        return to_text(document, options.from,
                       form == Form::mac_text     ? TextKind::mac
                       : form == Form::acorn_text ? TextKind::acorn
                                                  : TextKind::modern);
    }
}

/// For a folder, or a container that holds one map.
Files convert_map(std::optional<Form> form, const ConvertOptions& options) {
    const shell::Subject subject = shell::identify(options.input, options.access);
    if (subject.playables.empty() && subject.container) {
        throw InputError(
            options.input, "",
            "it is " + subject.container->description +
                " with no map in it; name one of its files, which `coverdisc list` shows");
    }
    const shell::Playable& playable = subject.only_playable();
    if (playable.kind != shell::Kind::risk_map) {
        throw InputError(options.input, "", "it is an adventure; name one of its files");
    }
    if (form != Form::png && form != Form::json && form != Form::folder) {
        throw UsageError("a map directory becomes a .png and a .json: name either, or a FOLDER/");
    }
    return bundle_files(playable.folder, options.output, form == Form::folder);
}

Files convert_file(const Place& place, std::optional<Form> form, const ConvertOptions& options) {
    const shell::Document document = shell::read_document(place, options.access);
    if (!form && !riscos::is_basic_json(document.bytes)) {
        throw UsageError(fmt::format("'{}' should end in {}, or else --as should say what to make",
                                     options.output, known_endings()));
    }
    if (form != Form::folder) {
        return {
            {options.output, convert_document(document, form.value_or(Form::basic_data), options)}};
    }
    Files files = to_pngs(document, options.access);
    for (NamedBytes& file : files) {
        file.name = (options.output / fs::path{file.name}).string();
    }
    return files;
}

/// JSON with something in front, such as a comment, is not known for what it was meant to be.
void refuse_broken_json(const Place& place) {
    if (place.file && text::lower_case(place.file->name).ends_with(".json")) {
        if (const Bytes bytes = place.read(); looks_like_text(bytes)) {
            JsonInput::parse(bytes, place.path());
        }
    }
}

void convert(std::optional<Form> form, const ConvertOptions& options,
             const risk::making::Conversion& conversion) {
    if (options.output.empty()) {
        throw UsageError("OUT needs a name");
    }
    form = form ? form : form_of_name(options.output);
    if (form == Form::palette) {
        const auto palette = shell::palette_file(options.input);
        if (!palette) {
            throw UsageError("the palettes are mode13, wimp and mac");
        }
        write({{options.output, *palette}}, options);
        return;
    }
    const Place place = shell::find_place(options.input, options.access);
    const bool wants_directory = !form || form == Form::risk_map || form == Form::folder;
    const Place inner = unwrap(place, options.access);
    if (const auto bundle = wants_directory ? find_bundle(inner) : std::nullopt) {
        write_map_directory(*bundle, options);
        return;
    }
    if (wants_directory) {
        refuse_broken_json(inner);
    }
    if (form == Form::risk_map) {
        convert_to_map(place, options, conversion);
    } else if (!inner.file || recognise_container(inner.folder.data(*inner.file)) != nullptr) {
        write(convert_map(form, options), options);
    } else {
        write(convert_file(place, form, options), options);
    }
}

struct Arguments {
    ConvertOptions options;
    std::optional<Form> form;
    risk::making::Conversion conversion;
};

} // namespace

Command convert_command() {
    const auto arguments = std::make_shared<Arguments>();
    ConvertOptions& options = arguments->options;
    const auto set_from = [&options](std::size_t i) {
        using enum TextKind;
        options.from = std::array{mac, acorn, modern, windows, utf16}[i];
    };
    return {"convert",
            "Turn a file or a map into another kind",
            {{required(text_option("IN", "TEXT", options.input,
                                   "A file, a map directory, or the palette mode13, wimp or mac")),
              required(text_option("OUT", "TEXT", options.output, "Ending in " + known_endings())),
              form_option(arguments->form),
              one_of("--from", {"mac", "acorn", "utf-8", "windows", "utf-16"}, set_from,
                     "Whose text IN is (default: as it seems)"),
              text_option("--sprite", "NAME", options.sprite, "The sprite to take, or to make"),
              flag("--force", options.force, "Replace what is already there")},
             access_options(options.access),
             map_options(arguments->conversion)},
            {"convert 'disc.adf/!Game/Sprites' pictures/", "convert Letter.bin letter.txt",
             "convert '!USA' usa.json", "convert picture.png '!Map' --as risk-map",
             "convert mode13 mode13.gpl"},
            [arguments] {
                Report report{arguments->options.access, true};
                ConvertOptions heard = arguments->options;
                heard.access.report = report.access().report;
                convert(arguments->form, heard, arguments->conversion);
                return report.status();
            }};
}

} // namespace coverdisc::cli
