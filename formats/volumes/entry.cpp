#include "formats/volumes/entry.hpp"

#include <utility>

namespace coverdisc {

Fork Fork::of(Source source) {
    const std::uint64_t size = source.size();
    return {size, [source = std::move(source)] { return source; }};
}

Fork Fork::within(Source source, Extent part) {
    return {part.size, [source = std::move(source), part] { return source.slice(part, "it"); }};
}

Fork Fork::slice(Extent part, std::string_view what) const {
    return {part.size, [whole = open, part, what] { return whole().slice(part, what); },
            has_checksum};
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

} // namespace coverdisc
