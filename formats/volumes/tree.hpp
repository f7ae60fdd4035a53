#pragma once

#include "formats/volumes/entry.hpp"

#include <cstddef>
#include <map>
#include <memory>
#include <string_view>
#include <utility>

namespace coverdisc {

/// Makes folders within folders out of a list of members, as most archives keep them.
class Tree {
public:
    using Folder = std::size_t;
    static constexpr Folder root = 0;

    /// Returns where to put its contents, if `entry` is a folder.
    Folder add(Folder parent, Entry entry);
    /// The folder of that name, which is made if it is new.
    Folder folder(Folder parent, const std::string& name);
    /// A folder's own entry.
    Entry& entry(Folder folder);

    /// What is in the root. `finish` is applied to each folder's entries as it is opened.
    Entries take(std::function<Entries(Entries)> finish = std::identity{}) &&;

private:
    struct Member {
        Entry entry;
        Folder inside = root;
    };
    struct Shared;

    static Entries list(const std::shared_ptr<const Shared>& shared, Folder folder, int depth);

    std::size_t count_ = 0;
    std::vector<std::vector<Member>> members_{1};
    /// Each folder's parent, and its place among that one's members.
    std::vector<std::pair<Folder, std::size_t>> homes_{1};
    std::map<std::pair<Folder, std::string>, Folder> by_name_;
};

} // namespace coverdisc
