#pragma once

#include "formats/base/time.hpp"
#include "formats/mac/finder_info.hpp"
#include "formats/riscos/file_type.hpp"
#include "formats/volumes/source.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace coverdisc {

/// A file's bytes, which are not fetched, unpacked or verified until they are opened.
struct Fork {
    std::uint64_t size = 0;
    std::function<Source()> open = [] { return Source{}; };
    /// Whether opening it compares it with a checksum.
    bool has_checksum = false;

    static Fork of(Source source);
    /// Whether `source` really reaches that far is not asked until the fork is opened.
    static Fork within(Source source, Extent part);

    /// A range of its bytes. `what` names that in errors, and must outlive the result.
    Fork slice(Extent part, std::string_view what) const;
};

struct Entry;
using Entries = std::vector<Entry>;

/// A file or a folder, with all that its own machine knew about it.
struct Entry {
    /// Without any type suffix. A `/` in it has become `.` for Acorn and `:` for the Mac.
    std::string name;
    std::string stored_name; ///< As the volume holds it.
    bool is_folder = false;

    std::optional<riscos::FileType> file_type;
    std::optional<riscos::Stamp> stamp;
    mac::FinderInfo finder;
    std::optional<Time> created;
    std::optional<Time> modified;

    Fork data;
    Fork resource;
    /// The AppleDouble and `.inf` files that came with it, which may say more than is kept here.
    Fork companion;
    Fork inf;
    std::function<Entries()> contents;

    static Entry file(std::string name);
    static Entry folder(std::string name, std::function<Entries()> contents = nullptr);

    /// Sets the type and the date too, if the stamp has them.
    void set_stamp(riscos::Stamp words);
    /// For volumes that have nowhere but the name to keep a file's type.
    void take_suffix_from_name();
};

} // namespace coverdisc
