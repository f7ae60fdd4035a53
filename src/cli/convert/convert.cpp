#include "cli/convert/convert.hpp"

#include "cli/collection/collection_options.hpp"
#include "cli/common.hpp"
#include "cli/convert/bundle.hpp"
#include "cli/convert/output_kind.hpp"
#include "cli/convert/to_map.hpp"
#include "cli/encoding_option.hpp"
#include "cli/force_option.hpp"
#include "cli/options.hpp"
#include "cli/report.hpp"
#include "formats/base/unicode.hpp"
#include "formats/modern/json_input.hpp"
#include "formats/riscos/basic_json.hpp"
#include "formats/riscos/latin1.hpp"
#include "host/posix/file_system.hpp"
#include "host/posix/replacing.hpp"
#include "risk/map/conventions.hpp"
#include "shell/convert/conversions.hpp"
#include "shell/convert/new_container.hpp"
#include "shell/open/paths.hpp"
#include "shell/open/recognise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>

namespace coverdisc::cli {
namespace {

namespace fs = std::filesystem;

constexpr int longest_sprite_name = 12;

void write(const Files& files, const ConvertOptions& options) {
    host::write_outputs(files, options.force, host::MissingFolders::make);
}

/// A sprite is named after its picture, except in a file called Sprites, which is a map's.
std::string sprite_name(const shell::Document& document, const ConvertOptions& options) {
    const std::string file =
        riscos::split_suffix(fs::path{options.output}.filename().string()).name;
    std::string name = text::composed(options.sprite);
    if (text::length(name) > longest_sprite_name || text::printable(name) != name ||
        riscos::from_latin1(riscos::to_latin1(name)) != name) {
        throw UsageError(
            "--sprite: a sprite's name has at most 12 characters, all in Acorn Latin-1");
    }
    if (name.empty() && text::equal_ignoring_case(file, "Sprites")) {
        name = risk::map_sprite_name;
    } else if (name.empty()) {
        name = fs::path{document.entry.name}.stem().string();
    }
    // A space would end the name.
    std::ranges::replace(name, ' ', '_');
    return text::encode(text::decode(name).substr(0, longest_sprite_name));
}

Bytes convert_document(const shell::Document& document, OutputKind kind,
                       const ConvertOptions& options) {
    switch (kind) {
    case OutputKind::png:
        return to_png(document, options.sprite);
    case OutputKind::svg:
        return to_svg(document);
    case OutputKind::sprite:
        return to_sprite_file(document, sprite_name(document, options));
    case OutputKind::json:
        if (document.kind != shell::Document::Kind::basic_data) {
            throw InputError(document.path, "",
                             "it is " + document.description() +
                                 "; only BASIC data and map directories become JSON");
        }
        return to_bytes(riscos::basic_data_to_json(document.bytes, document.path));
    case OutputKind::basic_data:
        return riscos::basic_data_from_json(document.bytes, document.path);
    case OutputKind::mac_text:
        return to_text(document, Encoding::mac, options.access);
    case OutputKind::acorn_text:
        return to_text(document, Encoding::acorn, options.access);
    default:
        return to_text(document, Encoding::utf8, options.access);
    }
}

/// For a folder, or a container that holds one map.
Files convert_map(std::optional<OutputKind> kind, const ConvertOptions& options) {
    const shell::Subject subject =
        shell::identify(host::file_system(), options.input, options.access);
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
    if (kind != OutputKind::png && kind != OutputKind::json && kind != OutputKind::folder) {
        throw UsageError("a map directory becomes a .png and a .json: name either, or a FOLDER/");
    }
    return bundle_files(playable.folder, options.output, kind == OutputKind::folder);
}

Files convert_file(const Place& place, std::optional<OutputKind> kind,
                   const ConvertOptions& options) {
    const shell::Document document = shell::read_document(place, options.access, options.from);
    if (!kind && !riscos::is_basic_json(document.bytes)) {
        throw UsageError(fmt::format("'{}' should end in {}, or else --as should say what to make",
                                     options.output, known_endings()));
    }
    Files files;
    if (kind == OutputKind::folder) {
        for (auto& [name, bytes] : to_parts(document, options.access)) {
            files.push_back({(options.output / fs::path{name}).string(), std::move(bytes)});
        }
    } else {
        files = {{options.output,
                  convert_document(document, kind.value_or(OutputKind::basic_data), options)}};
        if (files.front().bytes.empty()) {
            options.access.warn(document.path, "",
                                "there is nothing in it, so the result is empty");
        }
    }
    std::ranges::for_each(document.faults(), options.access.report);
    return files;
}

std::optional<shell::ContainerKind> container_kind(std::optional<OutputKind> kind) {
    switch (kind.value_or(OutputKind::folder)) {
    case OutputKind::adfs_floppy:
        return shell::ContainerKind::adfs_floppy;
    case OutputKind::hfs_floppy:
        return shell::ContainerKind::hfs_floppy;
    case OutputKind::zip:
        return shell::ContainerKind::zip;
    case OutputKind::mac_binary:
        return shell::ContainerKind::mac_binary;
    default:
        return std::nullopt;
    }
}

void convert_to_container(const Place& place, shell::ContainerKind kind,
                          const ConvertOptions& options) {
    if (fs::exists(options.output)) {
        require_output_outside(options.output, place, "packed");
    }
    NewContainer made = make_container(place, kind, options.access);
    Files files;
    files.push_back({options.output, std::move(made.bytes)});
    write(files, options);
    // Standard output may be the container itself.
    tell(fmt::format("wrote {} to {}, {}",
                     text::counted(static_cast<long long>(made.files), "file"), options.output,
                     made.description));
}

/// JSON with something in front, such as a comment, is not recognised. Parsing it says why.
void refuse_broken_json(const Place& place) {
    if (place.file && text::lower_case(place.file->name).ends_with(".json")) {
        if (const Bytes bytes = place.read(); looks_like_text(bytes)) {
            JsonInput::parse(bytes, place.path());
        }
    }
}

/// A self-extracting archive is an application too.
bool wants_own_resources(const Entry& archive, std::optional<OutputKind> kind,
                         const ConvertOptions& options) {
    return kind == OutputKind::folder && archive.resource.size > 0 &&
           shell::identify(host::file_system(), options.input, options.access.quiet())
               .playables.empty();
}

void convert(std::optional<OutputKind> kind, const ConvertOptions& options,
             const risk::making::Conversion& conversion) {
    if (options.output.empty()) {
        throw UsageError("OUT needs a name");
    }
    if (!kind) {
        kind = output_kind_of_name(options.output);
    }
    if (kind == OutputKind::palette) {
        const auto palette = shell::palette_file(options.input);
        if (!palette) {
            throw UsageError("the palettes are mode13, wimp and mac");
        }
        write({{options.output, *palette}}, options);
        return;
    }
    const Place place = shell::find_place(host::file_system(), options.input, options.access);
    if (const auto container = container_kind(kind)) {
        convert_to_container(place, *container, options);
        return;
    }
    const bool wants_directory =
        !kind || kind == OutputKind::risk_map || kind == OutputKind::folder;
    const Place inner = unwrap(place, options.access);
    if (const auto bundle = wants_directory ? find_bundle(inner) : std::nullopt) {
        write_map_directory(*bundle, options);
        return;
    }
    if (wants_directory) {
        refuse_broken_json(inner);
    }
    if (kind == OutputKind::risk_map) {
        convert_to_map(place, options, conversion);
    } else if (!inner.file || (recognise_container(inner.folder.data(*inner.file)) != nullptr &&
                               !wants_own_resources(*inner.file, kind, options))) {
        write(convert_map(kind, options), options);
    } else {
        write(convert_file(place, kind, options), options);
    }
}

struct Arguments {
    ConvertOptions options;
    std::optional<OutputKind> kind;
    risk::making::Conversion conversion;
};

} // namespace

Command convert_command() {
    const auto arguments = std::make_shared<Arguments>();
    ConvertOptions& options = arguments->options;
    return {"convert",
            "Turn a file, a folder or a map into another kind",
            {{required(text_option("IN", "TEXT", options.input,
                                   "A file, a folder, or the palette mode13, wimp or mac")),
              required(text_option("OUT", "TEXT", options.output, "Ending in " + known_endings())),
              output_kind_option(arguments->kind), encoding_option(options.from),
              text_option("--sprite", "NAME", options.sprite, "The sprite to take, or to make"),
              force_option(options.force)},
             access_options(options.access),
             map_options(arguments->conversion)},
            {"convert 'maps,ddc/!USA/Sprites' pictures/", "convert Letter.bin letter.txt",
             "convert '!USA' usa.json", "convert picture.png '!Map' --as risk-map",
             "convert '!USA' usa.adf", "convert mode13 mode13.gpl"},
            [arguments] {
                Report report{arguments->options.access, true};
                ConvertOptions reporting = arguments->options;
                reporting.access.report = report.access().report;
                convert(arguments->kind, reporting, arguments->conversion);
                return report.status();
            }};
}

} // namespace coverdisc::cli
