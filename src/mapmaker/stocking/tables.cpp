#include "mapmaker/stocking/tables.hpp"

#include "formats/base/plain_text.hpp"
#include "formats/base/text.hpp"
#include "roms-free/roms.hpp"

#include <fmt/core.h>

namespace coverdisc::mapmaker {
namespace {

using Phrases = std::map<std::string, std::vector<std::string>>;

/// With `known`, any other heading is an error.
Phrases parse_tables(std::string_view source, const std::string& file, const Phrases* known) {
    Phrases phrases;
    std::string heading;
    int number = 0;
    const auto fail = [&](const std::string& cause) {
        throw InputError(file, fmt::format("line {}", number), cause);
    };
    const auto finish_table = [&] {
        if (!heading.empty() && phrases[heading].empty()) {
            fail(fmt::format("there is nothing under \"{}\"; leave that heading out", heading));
        }
    };
    for (const std::string_view raw : text::lines(source)) {
        ++number;
        const std::string_view line = text::trim(raw);
        if (line.starts_with(':')) {
            finish_table();
            heading = text::lower_case(text::trim(line.substr(1)));
            if (known != nullptr && !known->contains(heading)) {
                fail(fmt::format("\"{}\" is not a table; --print-tables shows them all", heading));
            }
        } else if (!line.empty() && !line.starts_with(';')) {
            if (heading.empty()) {
                fail("expected a heading first, such as \": monsters\"");
            }
            phrases[heading].push_back(text::printable(text::expand_tabs(line)));
        }
    }
    finish_table();
    return phrases;
}

const Phrases& built_in_phrases() {
    static const Phrases phrases = parse_tables(Tables::built_in_text(), "tables.txt", nullptr);
    return phrases;
}

} // namespace

std::string Tables::built_in_text() {
    const Volume folder = roms::folder("mapmaker");
    return to_string(folder.read(folder.find("tables.txt").value()));
}

Tables::Tables(ByteView bytes, const std::string& file)
    : own_(parse_tables(read_typed_text(bytes, file), file, &built_in_phrases())) {}

const std::vector<std::string>& Tables::under(const std::string& heading) const {
    return (own_.contains(heading) ? own_ : built_in_phrases()).at(heading);
}

const std::string& PhraseDeck::draw(const std::string& heading) {
    std::vector<const std::string*>& unused = unused_[heading];
    if (unused.empty()) {
        for (const std::string& phrase : tables_->under(heading)) {
            unused.push_back(&phrase);
        }
        random_.shuffle(unused);
    }
    const std::string& phrase = *unused.back();
    unused.pop_back();
    return phrase;
}

const std::string& PhraseDeck::draw(const std::string& heading, int percent_deep) {
    return draw(heading + ' ' + std::to_string(1 + percent_deep * zones / 100));
}

std::string filled_in(std::string phrase, std::string_view words) {
    if (const std::size_t gap = phrase.find("{}"); gap != std::string::npos) {
        phrase.replace(gap, 2, words);
    }
    return phrase;
}

} // namespace coverdisc::mapmaker
