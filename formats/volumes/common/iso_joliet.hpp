// A Joliet disc has two trees for the same data. The second has the long names, but types and
// resource forks are only in the primary one, and either may have files that the other lacks.
// Nothing links the two, so members are paired by where their data is.
#pragma once

#include "formats/volumes/common/iso_directory.hpp"

#include <map>
#include <optional>
#include <vector>

namespace coverdisc::iso {

/// A file or a folder, as each tree has it.
struct MemberPair {
    std::optional<Member> primary;
    std::optional<Member> joliet;

    /// With the best name, and all that either says of it.
    Member merged() const;
};

class JolietPairer {
public:
    JolietPairer(Hierarchy primary_tree, Hierarchy joliet_tree);

    /// Takes the members of one folder from each tree.
    std::vector<MemberPair> pair(std::vector<Member> primary, std::vector<Member> joliet);

private:
    /// The address of a file's data, or the lowest of those nearest the top of a folder. It is 0 if
    /// there is no data.
    std::uint64_t first_data(const Hierarchy& tree, const Member& member, int depth = 0);

    Hierarchy primary_tree_;
    Hierarchy joliet_tree_;
    std::map<std::uint64_t, std::uint64_t> first_data_by_folder_;
    /// Directories can be made to overlap, so no more is searched than the disc could hold.
    std::uint64_t left_to_search_;
};

} // namespace coverdisc::iso
