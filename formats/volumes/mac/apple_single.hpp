// AppleSingle holds a whole Mac file. AppleDouble is the same without the data fork.
#pragma once

#include "formats/volumes/entry.hpp"

namespace coverdisc {

struct AppleHeader {
    std::optional<std::string> name;
    mac::FinderInfo finder;
    std::optional<Time> created;
    std::optional<Time> modified;
    Extent data;
    Extent resource;
    /// Whether it has something that is not kept here, such as a comment, an icon or attributes.
    bool has_more = false;

    /// Gives `entry` the Finder info and the dates.
    void describe(Entry& entry) const;
};

bool is_apple_double(const Source& source);
AppleHeader read_apple_header(const Source& source, const std::string& encoding = {});

/// All that comes before the resource fork, which is to follow at once, in the layout that macOS
/// requires. `with_name` is for a file whose name on the host had to be shortened.
Bytes write_apple_double_header(const Entry& entry, bool with_name);

} // namespace coverdisc
