#include "formats/volumes/entry.hpp"

#include "formats/mac/mac_roman.hpp"
#include "formats/riscos/latin1.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc {

Fork Fork::of(Source source) {
    const std::uint64_t size = source.size();
    return {size, [source = std::move(source)] { return source; }};
}

Fork Fork::within(Source source, Extent part) {
    return {part.size, [source = std::move(source), part] { return source.slice(part, "it"); }};
}

Entry Entry::file(std::string name) {
    Entry entry{.name = name};
    entry.stored_name = std::move(name);
    return entry;
}

Entry Entry::folder(std::string name, std::function<Entries()> contents) {
    Entry entry = file(std::move(name));
    entry.is_folder = true;
    entry.contents = std::move(contents);
    return entry;
}

void Entry::set_stamp(riscos::Stamp words) {
    if (const auto time = words.time()) {
        modified = time;
    }
    if (!is_folder) {
        stamp = words;
        file_type = words.type();
    }
}

void Entry::take_suffix_from_name() {
    if (!is_folder && !stamp) {
        riscos::TypedName typed = riscos::split_suffix(name);
        name = std::move(typed.name);
        file_type = typed.type;
        if (typed.stamp) {
            set_stamp(*typed.stamp);
        }
    }
}

std::string acorn_name(ByteView field) {
    const auto end = std::ranges::find_if(field, [](int code) { return code < ' '; });
    std::string name = riscos::from_latin1({field.begin(), end});
    std::ranges::replace(name, '/', '.');
    return name;
}

std::string mac_name(ByteView characters) {
    std::string name = mac::from_mac_roman(characters);
    std::ranges::replace(name, '/', ':');
    return name;
}

} // namespace coverdisc
