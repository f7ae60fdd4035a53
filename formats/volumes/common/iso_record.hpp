// One record of an ISO 9660 directory, with what Acorn, Apple and Rock Ridge added to it.
#pragma once

#include "formats/volumes/common/iso_sessions.hpp"
#include "formats/volumes/entry.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::iso {

/// How to read one of a disc's trees of directories.
struct Hierarchy {
    std::shared_ptr<const Sessions> sessions;
    bool is_high_sierra = false;
    bool is_joliet = false;
    std::string encoding; ///< Of names, unless they are Joliet's.
};

struct Record {
    std::string name;
    bool has_rock_ridge_name = false;
    Extent extent;
    bool is_folder = false;
    bool is_resource_fork = false;
    bool is_continued = false; ///< The next record has more of the same file.
    /// The directory itself, its parent, or one that Rock Ridge shows somewhere else.
    bool is_hidden = false;
    std::optional<std::uint32_t> zisofs_size; ///< Once it is unpacked.
    /// How the data is stored, if that is in a way that cannot be read.
    std::string_view unsupported;
    std::optional<Time> modified;
    std::optional<riscos::Stamp> stamp;
    mac::FinderInfo finder;
};

Record read_record(const Hierarchy& hierarchy, const Fields& fields);
/// The addresses of its data, after any sectors of extended attributes.
Extent extent_of(const Fields& record);

/// A file's name or the disc's, as it is stored.
std::string read_name(const Hierarchy& hierarchy, ByteView name, bool is_for_mac = false);

} // namespace coverdisc::iso
