// A level as lines and shapes, which print sharply at any size.
#pragma once

#include "formats/modern/html.hpp"
#include "mapmaker/pages/keyed_level.hpp"
#include "mapmaker/pictures/styles.hpp"

#include <set>

namespace coverdisc::mapmaker {

/// Draws levels with a set of symbols, and then defines only those that it has used. So a players'
/// map has no word of a secret door, even in its source.
class SvgMapper {
public:
    explicit SvgMapper(Style style) : style_(style) {}

    /// An `svg` element. `id` tells it from others on a page.
    Html map(const KeyedLevel& level, int id);
    /// What the maps so far refer to, for anywhere in their document.
    Html definitions() const;
    /// Each symbol that has been used, as a small `svg` element, with what it means.
    std::vector<std::pair<Html, std::string_view>> legend() const;
    /// One symbol, for a line of text.
    Html icon(std::string_view name);

    /// A whole file.
    std::string document(const KeyedLevel& level, const std::string& title);

private:
    /// As #rrggbb.
    std::string colour(Ink ink) const;
    std::string rock_colour() const;
    Html shapes(const KeyedLevel& level, int id);
    Html place(std::string_view symbol, Point cell, bool is_turned = false);
    Html features(const KeyedLevel& level);
    Html labels(const KeyedLevel& level) const;

    Style style_;
    std::set<std::string_view> used_;
};

} // namespace coverdisc::mapmaker
