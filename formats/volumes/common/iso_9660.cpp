// A CD-ROM's directories, each of which is read only when it is opened.

#include "formats/base/over_limit.hpp"
#include "formats/volumes/common/iso_joliet.hpp"
#include "formats/volumes/directory_owners.hpp"
#include "formats/volumes/format.hpp"
#include "formats/volumes/sidecars.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc {
namespace {

using iso::Descriptor;
using iso::Hierarchy;
using iso::MemberPair;

/// A folder's directory in each of the disc's trees.
struct IsoFolder {
    std::optional<Extent> primary;
    std::optional<Extent> joliet;
    DirectoryOwners::Owner parent = DirectoryOwners::the_disc;
    int depth = 0;
};

std::optional<Extent> extent_if_any(const std::optional<iso::Member>& member) {
    return member ? std::optional{member->record.extent} : std::nullopt;
}

class IsoVolume : public std::enable_shared_from_this<IsoVolume> {
public:
    IsoVolume(Opening opening, const Hierarchy& primary, const Hierarchy& joliet)
        : opening_(std::move(opening)), primary_(primary), joliet_(joliet),
          pairer_(primary, joliet) {}

    Entries list(const IsoFolder& folder) {
        refuse_over_limit(folder.depth, limits::folder_depth, "levels", "");
        const std::uint64_t address = (folder.primary ? *folder.primary : *folder.joliet).offset;
        Entries entries;
        for (const MemberPair& pair : members_of(folder)) {
            const iso::Member member = pair.merged();
            if (!member.record.is_folder) {
                entries.push_back(to_entry(primary_, member));
                continue;
            }
            const IsoFolder inner{extent_if_any(pair.primary),
                                  extent_if_any(pair.joliet),
                                  {address, entries.size()},
                                  folder.depth + 1};
            entries.push_back(Entry::folder(member.record.name, [disc = shared_from_this(), inner] {
                return disc->list(inner);
            }));
            entries.back().modified = member.record.modified;
        }
        return merge_sidecars(std::move(entries));
    }

private:
    std::vector<MemberPair> members_of(const IsoFolder& folder) {
        const auto read = [&](const Hierarchy& tree, std::optional<Extent> directory) {
            std::vector<iso::Member> members;
            if (directory) {
                owners_.claim(directory->offset, folder.parent);
                opening_.salvage([&] { read_directory(tree, *directory, members); });
            }
            return members;
        };
        std::vector<iso::Member> primary = read(primary_, folder.primary);
        std::vector<iso::Member> joliet = read(joliet_, folder.joliet);
        if (!joliet.empty()) {
            return pairer_.pair(std::move(primary), std::move(joliet));
        }
        std::vector<MemberPair> alone;
        alone.reserve(primary.size());
        for (iso::Member& member : primary) {
            alone.push_back({std::move(member)});
        }
        return alone;
    }

    Opening opening_;
    Hierarchy primary_;
    Hierarchy joliet_;
    iso::JolietPairer pairer_;
    DirectoryOwners owners_;
};

std::optional<Descriptor> find_joliet(const Opening& opening, const iso::Sessions& sessions) {
    for (const Descriptor& descriptor : iso::read_descriptors(sessions.last())) {
        if (!descriptor.is_joliet()) {
            continue;
        }
        try {
            const Extent start{iso::extent_of(descriptor.root()).offset, 34};
            if (sessions.read(start, "a directory").has(32, {"\1\0", 2})) {
                return descriptor;
            }
        } catch (const InputError&) {
            // It is not on the disc at all.
        }
        opening.access.warn(opening.source.name(), "",
                            "its Joliet names are damaged, so the short ones are used");
    }
    return std::nullopt;
}

std::string title_of(const Hierarchy& tree, const Descriptor& descriptor) {
    std::string title = read_name(tree, descriptor.title());
    title.erase(title.find_last_not_of({" \0", 2}) + 1);
    return title;
}

bool is_iso_9660(const Source& source) {
    return Descriptor::read(source, iso::first_descriptor).has_value();
}

Contents open_iso_9660(const Opening& opening) {
    const auto sessions = std::make_shared<const iso::Sessions>(opening.source);
    const auto primary = iso::primary_descriptor(sessions->last());
    if (!primary) {
        opening.source.fail_at(iso::first_descriptor, "it has no primary volume descriptor");
    }
    if (primary->block_size() != iso::sector_size) {
        primary->fields.fail_at(0, "its blocks are not of 2048 bytes, which is not supported");
    }
    const Hierarchy primary_tree{sessions, primary->is_high_sierra, false, opening.access.names};
    const Hierarchy joliet_tree{sessions, false, true};
    IsoFolder root{iso::extent_of(primary->root())};
    Contents contents{.description =
                          primary->is_high_sierra ? "a High Sierra CD-ROM" : "an ISO 9660 CD-ROM",
                      .title = title_of(primary_tree, *primary)};
    if (const auto joliet = find_joliet(opening, *sessions)) {
        root.joliet = iso::extent_of(joliet->root());
        contents.description = "a Joliet CD-ROM";
        // Joliet has room for only half as many characters of it.
        if (const std::string title = title_of(joliet_tree, *joliet);
            !contents.title.starts_with(title)) {
            contents.title = title;
        }
    }
    if (sessions->count() > 1) {
        contents.description += fmt::format(" of {} sessions", sessions->count());
        contents.coverage.unverified.emplace_back(
            "any files of earlier sessions that the last one replaces or leaves out");
    }
    if (sessions->has_more_data()) {
        contents.coverage.unread.emplace_back(
            "the data after the end of its volume (if that is another track, open its cue sheet)");
    }
    contents.entries = std::make_shared<IsoVolume>(opening, primary_tree, joliet_tree)->list(root);
    return contents;
}

} // namespace

const Format formats::iso_9660{"iso9660", Role::disc, is_iso_9660, open_iso_9660};

} // namespace coverdisc
