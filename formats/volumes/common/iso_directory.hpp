#pragma once

#include "formats/volumes/common/iso_record.hpp"

#include <vector>

namespace coverdisc::iso {

/// A file or a folder. A file has a record for each fork, and more if a fork is in pieces.
struct Member {
    Record record; ///< The data fork's, if it has one.
    std::vector<Extent> data;
    std::vector<Extent> resource;
};

/// Throws InputError where it is damaged, having added the members that come before.
void read_directory(const Hierarchy& hierarchy, Extent directory, std::vector<Member>& members);

/// For a member that is a file.
Entry to_entry(const Hierarchy& hierarchy, const Member& member);

} // namespace coverdisc::iso
