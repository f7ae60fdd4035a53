#pragma once

#include "core/random.hpp"
#include "formats/base/bytes.hpp"

#include <map>
#include <string>
#include <vector>

namespace coverdisc::mapmaker {

/// Some headings are numbered from 1 to this, for the shallowest rooms to the deepest.
inline constexpr int zones = 3;

/// The phrases that dungeons are stocked and described from, by heading.
class Tables {
public:
    /// roms-free/mapmaker/tables.txt.
    static std::string built_in_text();
    Tables() = default;
    /// Each heading in the file takes the place of the built-in one. Throws InputError.
    Tables(ByteView bytes, const std::string& file);

    /// In the file's order. There is at least one.
    const std::vector<std::string>& under(const std::string& heading) const;

private:
    /// Only those that take the place of built-in ones, which are not read until they are needed.
    std::map<std::string, std::vector<std::string>> own_;
};

/// Deals phrases at random. None comes round again until all under its heading have been used.
class PhraseDeck {
public:
    /// The tables must outlive it.
    PhraseDeck(const Tables& tables, Random random) : tables_(&tables), random_(random) {}

    const std::string& draw(const std::string& heading);
    /// From the heading with the number of the zone that is this deep.
    const std::string& draw(const std::string& heading, int percent_deep);

private:
    const Tables* tables_;
    Random random_;
    std::map<std::string, std::vector<const std::string*>> unused_;
};

/// `phrase`, with `words` in place of its {}.
std::string filled_in(std::string phrase, std::string_view words);

} // namespace coverdisc::mapmaker
