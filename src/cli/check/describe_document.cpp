#include "cli/check/descriptions.hpp"
#include "formats/base/text.hpp"
#include "formats/mac/resource_fork.hpp"
#include "formats/riscos/basic_data.hpp"
#include "formats/riscos/bbc_font.hpp"
#include "formats/riscos/sprite.hpp"
#include "mapmaker/json.hpp"

#include <fmt/core.h>

namespace coverdisc::cli {
namespace {

void add_sprites(const shell::Document& document, Description& description) {
    const riscos::SpriteFile file{document.bytes, document.path};
    description.lines.back() += ", with " + text::counted(std::ssize(file.names()), "sprite");
    JsonArray sprites;
    for (std::size_t i = 0; i < file.names().size(); ++i) {
        try {
            const riscos::Sprite sprite = file.read(i);
            const bool has_mask = sprite.alpha.width() > 0;
            sprites.emplace_back(JsonObject{{"name", sprite.name},
                                            {"width", sprite.pixels.width()},
                                            {"height", sprite.pixels.height()},
                                            {"mode", sprite.mode},
                                            {"mask", has_mask},
                                            {"palette", sprite.palette.size()}});
            description.lines.push_back(
                fmt::format("  {:12} {:4} by {:<4} {}{}{}", sprite.name, sprite.pixels.width(),
                            sprite.pixels.height(), riscos::describe_mode(sprite),
                            sprite.palette.empty() ? "" : ", palette", has_mask ? ", mask" : ""));
        } catch (const InputError& error) {
            description.findings.push_back(error.finding());
        }
    }
    description.fields["sprites"] = sprites;
}

void add_size(Size size, Description& description) {
    description.lines.back() += fmt::format(", {} by {}", size.width, size.height);
    description.fields = {{"width", size.width}, {"height", size.height}};
}

void add_count(std::size_t count, const std::string& noun, Description& description) {
    description.lines.back() += ", with " + text::counted(static_cast<long>(count), noun);
    description.fields[noun + 's'] = count;
}

std::size_t count_records(const shell::Document& document) {
    std::size_t count = 0;
    for (Reader in{document.bytes, document.path}; in.remaining() > 0;) {
        riscos::input_value(in, fmt::format("record {}", ++count));
    }
    return count;
}

} // namespace

Description describe(const shell::Document& document) {
    using enum shell::Document::Kind;
    Description description{.findings = document.faults(),
                            .lines = {document.path + ": " + document.description()}};
    const Bytes& bytes = document.bytes;
    switch (document.kind) {
    case sprites:
        add_sprites(document, description);
        break;
    case mac_paint:
    case picture:
        add_size(document.image().size(), description);
        break;
    case mac_write:
    case text:
        add_count(coverdisc::text::lines(document.text()).size(), "line", description);
        break;
    case basic_data:
        add_count(count_records(document), "record", description);
        break;
    case dungeon:
        add_size(mapmaker::read_dungeon(to_string(bytes), document.path).cells.size(), description);
        break;
    case font:
        add_count(riscos::read_bbc_font(bytes, document.path).size(), "character", description);
        break;
    case resources:
        add_count(mac::read_resource_fork(bytes, document.path).size(), "resource", description);
        break;
    case unknown:
        throw InputError(document.path, "", "it is " + document.description());
    }
    return description;
}

} // namespace coverdisc::cli
