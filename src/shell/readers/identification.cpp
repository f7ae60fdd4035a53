#include "shell/readers/identification.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/containers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace coverdisc::shell {
namespace {

using riscos::FileType;

constexpr FileReader unknown_reader{"unknown"};

using FormatIndex = std::map<std::string_view, const FileFormat*>;

template <std::string_view FileFormat::*column>
const FileFormat* look_up(std::string_view key) {
    static const FormatIndex index = [] {
        FormatIndex rows;
        for (const FileFormat& format : file_formats()) {
            for (const std::string_view choice : text::words(format.*column, "|")) {
                rows.emplace(choice, &format);
            }
        }
        return rows;
    }();
    const auto found = index.find(key);
    return found == index.end() ? nullptr : found->second;
}

const FileFormat* format_by_type(const Entry& file) {
    switch (machine_by_type(file)) {
    case Origin::acorn:
        return look_up<&FileFormat::types>(
            fmt::format("&{:03X}", static_cast<int>(*file.file_type)));
    case Origin::mac:
        return look_up<&FileFormat::types>(*file.finder.type());
    default:
        return nullptr;
    }
}

const FileFormat* format_by_ending(const Entry& file) {
    const std::size_t dot = file.name.rfind('.');
    return dot == std::string::npos
               ? nullptr
               : look_up<&FileFormat::endings>(text::lower_case(file.name.substr(dot + 1)));
}

/// How many bytes of one of its signatures the file has. 0 if it has none of them.
std::size_t signature_strength(const FileFormat& format, ByteView bytes) {
    const auto agrees = [](char wanted, char found) { return wanted == '?' || wanted == found; };
    for (std::string_view rest = format.signatures; !rest.empty();) {
        const std::string_view signature = rest.substr(0, rest.find('|'));
        rest.remove_prefix(std::min(rest.size(), signature.size() + 1));
        if (std::ranges::equal(signature, text::view_of(bytes).substr(0, signature.size()),
                               agrees)) {
            return signature.size() - std::ranges::count(signature, '?');
        }
    }
    return 0;
}

bool has_content_of(const FileFormat& format, Sample sample) {
    return format.reader != nullptr && format.reader->recognise != nullptr &&
           (format.signatures.empty() || signature_strength(format, sample.start) > 0) &&
           format.reader->recognise(sample);
}

/// The first row whose reader can make something of the file.
const FileFormat* find_readable(const Entry& file, Sample sample) {
    const FileFormat& plain = plain_text_format();
    const std::span<const FileFormat> readable{file_formats().data(), &plain + 1};
    // A signature is surer than a type.
    for (const FileFormat& format : readable) {
        if (!format.signatures.empty() && has_content_of(format, sample)) {
            return &format;
        }
    }
    // A file of the right type is in that format, even if it is too damaged to look like it.
    if (const FileFormat* const typed = format_by_type(file);
        typed != nullptr && typed->reader != nullptr && typed->reader != plain.reader) {
        return typed;
    }
    const Origin machine = machine_by_type(file);
    if (sample.size == 0 && machine != Origin::any && !has_text_type(file)) {
        return nullptr;
    }
    const bool is_surely_text = has_text_type(file) && looks_like_text(sample.start);
    for (const FileFormat& format : readable) {
        const FileReader& reader = *format.reader;
        const bool is_textual = reader.kind == Document::Kind::dungeon || &reader == plain.reader;
        if ((machine == Origin::any || reader.borrowed_by == Origin::any ||
             reader.borrowed_by == machine) &&
            (is_textual || !is_surely_text) && has_content_of(format, sample)) {
            return &format;
        }
    }
    return has_text_type(file) ? &plain : nullptr;
}

/// For a file that is text, or that cannot be read.
const FileFormat* find_name(const Entry& file, ByteView start, bool is_text) {
    if (const FileFormat* const typed = format_by_type(file)) {
        return typed;
    }
    const FileReader* const reader = is_text ? plain_text_format().reader : nullptr;
    for (const FileFormat& format : file_formats()) {
        // Text could start with "HELP" or "MZ".
        const std::size_t needed = format.reader == reader ? 1 : 5;
        if (signature_strength(format, start) >= needed) {
            return &format;
        }
    }
    // An ending is not believed where the content could have borne it out, and has not.
    const FileFormat* const named = format_by_ending(file);
    const bool is_credible = named != nullptr && named->reader == reader &&
                             (is_text || (named->signatures.empty() && named->container.empty()));
    return is_credible ? named : nullptr;
}

const FileFormat* format_by_start(const Entry& file, const Source& data) {
    if (const Format* const container = recognise_container(data, file)) {
        if (const FileFormat* const format = look_up<&FileFormat::container>(container->name)) {
            return format;
        }
    }
    return identify_by_start(file, data).format;
}

} // namespace

Origin machine_by_type(const Entry& file) {
    constexpr std::array<std::string_view, 5> vague_mac_types{"TEXT", "????", "BINA", "bina",
                                                              "    "};
    // Text, Data and DOS.
    constexpr std::array vague_acorn_types{FileType::text, FileType{0xFFD}, FileType{0xFE4}};
    if (const auto type = file.finder.type();
        type && std::ranges::count(vague_mac_types, *type) == 0) {
        return Origin::mac;
    }
    if (file.file_type && std::ranges::count(vague_acorn_types, *file.file_type) == 0) {
        return Origin::acorn;
    }
    return Origin::any;
}

bool has_text_type(const Entry& file) {
    return file.file_type == FileType::text || file.finder.type() == "TEXT";
}

bool consists_of_resources(const Entry& file) {
    return file.resource.size > 0 &&
           (file.finder.type() == "APPL" || (file.data.size == 0 && !has_text_type(file)));
}

Identity identify_file(const Entry& file, Sample sample) {
    if (consists_of_resources(file)) {
        const FileFormat* const typed = format_by_type(file);
        const FileFormat& fork = resource_fork_format();
        return {typed != nullptr && typed->reader == nullptr ? typed : &fork, fork.reader};
    }
    const FileFormat* const readable = find_readable(file, sample);
    if (readable == nullptr) {
        return {find_name(file, sample.start, false), &unknown_reader};
    }
    const FileFormat* const named =
        readable == &plain_text_format() ? find_name(file, sample.start, true) : nullptr;
    return {named != nullptr ? named : readable, readable->reader};
}

Identity identify_by_start(const Entry& file, const Source& data) {
    const auto from_first = [&](std::uint64_t count) {
        const Bytes start = data.clip({0, count}).read();
        return identify_file(file, {start, data.size()});
    };
    // A little is nearly always enough, but a MacPaint page is known only by unpacking it.
    constexpr std::uint64_t little = 4096;
    const Identity identity = from_first(little);
    return identity.format != nullptr || data.size() <= little ? identity : from_first(16 * little);
}

const FileFormat* glance_at(const Volume& folder, const Entry& file) {
    if (consists_of_resources(file)) {
        return identify_file(file, {}).format;
    }
    if (const FileFormat* const typed = format_by_type(file);
        typed != nullptr || file.data.size == 0) {
        return typed;
    }
    // A member of an archive has to be unpacked whole, and verified, to show its start.
    constexpr std::uint64_t most_unpacked = limits::mebibyte;
    try {
        if (!file.data.has_checksum || file.data.size <= most_unpacked) {
            return format_by_start(file, folder.data(file));
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): whoever reads it will be told.
    }
    const FileFormat* const named = format_by_ending(file);
    return named == nullptr && has_text_type(file) ? &plain_text_format() : named;
}

} // namespace coverdisc::shell
