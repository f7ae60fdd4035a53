// What `list` finds, and its two ways of showing that.
#pragma once

#include "formats/modern/json_output.hpp"
#include "formats/volumes/walk.hpp"
#include "shell/open/playables.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coverdisc::cli {

struct ListedItem {
    std::string path;
    int depth = 0;
    Entry entry;
    /// What it is, if it is a container that has been opened.
    std::string description;
    /// For a folder that can be played, and for the file that makes it so.
    std::optional<shell::Kind> kind;

    bool is_entered() const { return entry.is_folder || !description.empty(); }
};

/// The first item is the container itself.
using Listing = std::vector<ListedItem>;

Listing make_listing(const Container& container, Layers layers, const Access& access);

JsonObject to_json(const Listing& listing);
std::vector<std::string> to_lines(const Listing& listing);

} // namespace coverdisc::cli
