#pragma once

#include "formats/volumes/format.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>

namespace coverdisc {

/// On a damaged disc two entries may lead to one directory, which makes a loop or, level upon
/// level, a tree too large to walk. So the first entry to be opened keeps the directory.
class DirectoryOwners {
public:
    /// The entry that leads to a directory: its own directory's address, and its index there.
    using Owner = std::pair<std::uint64_t, std::size_t>;
    static constexpr Owner the_disc{UINT64_MAX, 0};

    void claim(std::uint64_t directory, Owner by) {
        if (owners_.emplace(directory, by).first->second != by) {
            refuse("the disc is damaged: this leads back to a directory that is elsewhere");
        }
    }

private:
    std::map<std::uint64_t, Owner> owners_;
};

} // namespace coverdisc
