#include "formats/volumes/tree.hpp"

#include "formats/base/over_limit.hpp"

namespace coverdisc {

struct Tree::Shared {
    std::vector<std::vector<Member>> members;
    std::function<Entries(Entries)> finish;
};

Tree::Folder Tree::add(Folder parent, Entry entry) {
    refuse_over_limit(++count_, limits::archive_entries, "files and folders", "");
    const Folder inside = entry.is_folder ? members_.size() : root;
    if (entry.is_folder) {
        homes_.emplace_back(parent, members_[parent].size());
        members_.emplace_back();
    }
    members_[parent].push_back({std::move(entry), inside});
    return inside;
}

Tree::Folder Tree::folder(Folder parent, const std::string& name) {
    const auto [found, is_new] = by_name_.try_emplace({parent, name});
    if (is_new) {
        found->second = add(parent, Entry::folder(name));
    }
    return found->second;
}

Entry& Tree::entry(Folder folder) {
    const auto [parent, place] = homes_[folder];
    return members_[parent][place].entry;
}

Entries Tree::take(std::function<Entries(Entries)> finish) && {
    return list(std::make_shared<const Shared>(Shared{std::move(members_), std::move(finish)}),
                root, 0);
}

Entries Tree::list(const std::shared_ptr<const Shared>& shared, Folder folder, int depth) {
    // `finish` may open the folders inside, so no walk's limit would stop it.
    refuse_over_limit(depth, limits::folder_depth, "levels", "");
    Entries entries;
    entries.reserve(shared->members[folder].size());
    for (const Member& member : shared->members[folder]) {
        entries.push_back(member.entry);
        if (member.entry.is_folder) {
            entries.back().contents = [shared, inside = member.inside, depth] {
                return list(shared, inside, depth + 1);
            };
        }
    }
    return shared->finish(std::move(entries));
}

} // namespace coverdisc
