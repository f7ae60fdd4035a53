// One record of an ISO 9660 directory, with what Acorn, Apple and Rock Ridge added to it.
#pragma once

#include "formats/volumes/entry.hpp"
#include "formats/volumes/fields.hpp"

#include <optional>
#include <string>

namespace coverdisc::iso {

inline constexpr std::uint64_t sector_size = 2048;

struct Record {
    std::string name;
    Extent extent;
    bool is_folder = false;
    bool is_resource_fork = false;
    bool is_continued = false; ///< The next record has more of the same file.
    /// The directory itself, its parent, or one that Rock Ridge shows somewhere else.
    bool is_hidden = false;
    /// Whether it says more than a Joliet record could.
    bool is_extended = false;
    std::optional<Time> modified;
    std::optional<riscos::Stamp> stamp;
    mac::FinderInfo finder;
};

Record read_record(const Source& disc, const Fields& fields, bool is_joliet);

/// From big-endian UTF-16.
std::string joliet_text(ByteView bytes);

} // namespace coverdisc::iso
