#include "shell/open/recognise.hpp"

#include "formats/base/text.hpp"
#include "shell/open/document.hpp"
#include "shell/open/foreign_maps.hpp"
#include "shell/open/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace coverdisc::shell {
namespace {

/// A folder on this computer may be anyone's home, so the search of it gives up.
constexpr std::size_t most_entries_searched = 5000;

bool is_small(const Volume& root) {
    std::size_t count = 0;
    for (std::vector<Volume> waiting{root}; !waiting.empty() && count <= most_entries_searched;) {
        const Volume folder = std::move(waiting.back());
        waiting.pop_back();
        count += folder.entries().size();
        for (const Entry& entry : folder.entries()) {
            try {
                if (entry.is_folder) {
                    waiting.push_back(folder.open(entry));
                }
            } catch (const InputError&) {
                continue;
            }
        }
    }
    return count <= most_entries_searched;
}

std::vector<Playable> directly_within(const Volume& folder, Evidence needed) {
    std::vector<Playable> found;
    for (const Entry& entry : folder.entries()) {
        try {
            if (auto one =
                    entry.is_folder ? as_playable(folder.open(entry), needed) : std::nullopt) {
                found.push_back(std::move(*one));
            }
        } catch (const InputError&) {
            // A folder that cannot be read is no reason to refuse its neighbours.
            continue;
        }
    }
    return found;
}

std::vector<Playable> as_list(std::optional<Playable> playable) {
    return playable ? std::vector{std::move(*playable)} : std::vector<Playable>{};
}

/// The nearest and surest are taken first.
std::vector<Playable> in_folder(const Place& place, const Access& access) {
    const Volume& folder = place.folder;
    std::vector<Playable> found = as_list(as_playable(folder, Evidence::key_file));
    if (found.empty() && place.is_on_host) {
        found = directly_within(folder, Evidence::key_file);
    }
    if (found.empty() && (!place.is_on_host || is_small(folder))) {
        found = find_playables(folder, access);
    }
    if (found.empty()) {
        found = as_list(as_playable(folder, Evidence::any_file));
    }
    return found.empty() ? directly_within(folder, Evidence::any_file) : found;
}

/// A file stands for the game in its folder, unless it is a document that only lies beside it.
std::vector<Playable> around_file(const Place& place, const Access& access) {
    if (auto imported = import_foreign_map(place, access)) {
        return {std::move(*imported)};
    }
    const std::string name = text::lower_case(place.file->name);
    const bool is_advent_file = name.starts_with("advent.");
    auto playable =
        as_playable(place.folder, is_advent_file ? Evidence::any_file : Evidence::key_file);
    const bool is_part = is_game_file(name) || name == "!boot" || name == "!run" ||
                         name == "gamedata" || name == "tempdata";
    if (playable && !is_part && read_document(place, access).kind != Document::Kind::unknown) {
        playable.reset();
    }
    return as_list(std::move(playable));
}

void look_inside(Subject& subject, Access access) {
    const Place& place = subject.place;
    const Container& container = *subject.container;
    const auto tell = access.report;
    access.report = [&subject](const Finding& finding) { subject.obstacles.push_back(finding); };
    access.is_thorough = false;
    subject.playables = find_playables(container.root, access);
    if (subject.playables.empty() && container.format == &formats::hybrid && !access.side) {
        access.side = Side::iso;
        access.report = [](const Finding&) {};
        subject.playables =
            find_playables(open_container(place.folder, *place.file, access)->root, access);
        if (!subject.playables.empty()) {
            tell({Finding::Level::warning, place.path(), "",
                  "only the ISO side of this hybrid CD-ROM has anything to play"});
        }
    }
}

} // namespace

const Playable& Subject::only_playable() const {
    if (playables.size() == 1) {
        return playables.front();
    }
    const std::string path = place.path();
    if (playables.empty() && place.file && !container) {
        refuse_if_misnamed(place);
    }
    if (playables.empty()) {
        const std::string_view verb = container ? "holds nothing that is" : "is not";
        throw InputError(path, "",
                         fmt::format("it {} a !Risk map (a folder with MapData and Sprites) or an "
                                     "adventure (a folder with AdVent.DAT and its three "
                                     "companions){}",
                                     verb,
                                     obstacles.empty() ? "" : "; but " + describe(obstacles[0])));
    }
    std::vector<std::string> names;
    for (const Playable& playable : playables) {
        const std::string& inner = playable.folder.path();
        names.push_back(
            inner.substr(std::min(inner.find_first_not_of('/', path.size()), inner.size())));
    }
    throw InputError(path, "",
                     fmt::format("it holds several things to play, so name one of them: {}",
                                 fmt::join(names, ", ")));
}

Subject identify(const FileSystem& files, const std::string& path, const Access& access) {
    Subject subject{find_place(files, path, access)};
    const Place& place = subject.place;
    if (!place.file) {
        subject.playables = in_folder(place, access.quiet());
    } else if ((subject.container = open_container(place.folder, *place.file, access))) {
        look_inside(subject, access);
    }
    // A wrapped file is still one of its folder's.
    if (place.file && (!subject.container || subject.container->only_file())) {
        std::erase_if(subject.playables,
                      [&](const Playable& p) { return p.folder.path() == place.path(); });
        if (subject.playables.empty()) {
            subject.playables = around_file(place, access);
        }
    }
    if (const auto folder = subject.playables.empty() ? bundled(path) : std::nullopt) {
        return {{*folder}, std::nullopt, as_list(as_playable(*folder, Evidence::key_file))};
    }
    return subject;
}

} // namespace coverdisc::shell
