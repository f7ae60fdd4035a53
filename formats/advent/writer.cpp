#include "formats/advent/files.hpp"
#include "formats/base/text.hpp"
#include "formats/mac/mac_roman.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent {
namespace {

std::string key_text(std::optional<char32_t> key) {
    return text::encode(std::u32string{key.value_or(U'0')});
}

std::string to_text(const Room& room) {
    std::string exits;
    for (const Direction direction : all_directions) {
        exits += room.exits[index_of(direction)] ? 'Y' : 'N';
    }
    return fmt::format("{}\n{}\n/\n{}\n*{}\n${}\n", to_string(room.at), room.description, exits,
                       key_text(room.monster.key), key_text(room.treasure.key));
}

std::string to_text(const Monster& m) {
    return fmt::format("{},{:04}\"{}\"{:04}{}\n", key_text(m.key), m.attack, m.description,
                       m.hit_points, m.hostile ? 'b' : 'g');
}

std::string to_text(const Treasure& t) {
    return fmt::format("{}\"{}\"{:04}\n", key_text(t.key), t.description, t.value);
}

std::string to_text(const Object& o) {
    const std::string detail = o.kind == Object::Kind::key
                                   ? to_string(o.door_at) + direction_letters[index_of(o.door)]
                                   : fmt::format("{:04}", o.percent);
    return fmt::format("{}\"{}\"{}{}\n", to_string(o.at), o.name, static_cast<char>(o.kind),
                       detail);
}

template <class Record>
std::string joined(const std::vector<Record>& records) {
    std::string text;
    for (const Record& record : records) {
        text += to_text(record);
    }
    return text;
}

} // namespace

std::map<std::string, std::string> adventure_as_text(const AdventureFiles& files) {
    std::map<std::string, std::string> texts;
    texts.emplace(rooms_file, files.denomination + '\n' + joined(files.rooms));
    texts.emplace(introduction_file,
                  fmt::format("{}\n/{}\n", files.introduction,
                              files.hit_points ? fmt::format("{:04}", *files.hit_points) : ""));
    texts.emplace(monsters_file, joined(files.monsters));
    texts.emplace(treasures_file, joined(files.treasures));
    if (!files.objects.empty()) {
        texts.emplace(objects_file, joined(files.objects));
    }
    if (!files.extras_source.empty()) {
        texts.emplace(extras_file, files.extras_source);
    }
    return texts;
}

Bytes to_adventure_file(std::string text) {
    std::ranges::replace(text, '\n', '\r');
    if (text::is_ascii(text)) {
        return to_bytes(text);
    }
    Bytes roman = mac::to_mac_roman(text);
    if (mac::from_mac_roman(roman) == text) {
        return roman;
    }
    return to_bytes(std::string{text::byte_order_mark} + text);
}

std::map<std::string, Bytes> write_adventure(const AdventureFiles& files) {
    std::map<std::string, Bytes> written;
    for (auto& [name, text] : adventure_as_text(files)) {
        written.emplace(name, to_adventure_file(std::move(text)));
    }
    return written;
}

} // namespace coverdisc::advent
