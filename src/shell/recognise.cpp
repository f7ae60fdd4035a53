#include "shell/recognise.hpp"

#include "advent/world/adventure.hpp"
#include "formats/findings.hpp"
#include "formats/text.hpp"
#include "formats/volumes/folder.hpp"
#include "risk/map/map.hpp"
#include "roms-free/roms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace coverdisc::shell {
namespace {

namespace fs = std::filesystem;

struct Recogniser {
    Kind kind;
    std::string_view name;
    bool (*matches)(const Volume&);
    std::string_view bundled_folder;
    std::string_view description;
};

constexpr std::array recognisers{
    Recogniser{Kind::risk_map, "risk-map", risk::looks_like_map, "maps",
               "a !Risk map (a folder with MapData and Sprites)"},
    Recogniser{Kind::adventure, "adventure", advent::looks_like_adventure, "adventures",
               "an adventure (a folder with AdVent.DAT and its three companions)"},
};

std::optional<Playable> as_playable(std::unique_ptr<Volume> folder) {
    for (const Recogniser& recogniser : recognisers) {
        if (recogniser.matches(*folder)) {
            return Playable{recogniser.kind, std::move(folder)};
        }
    }
    return std::nullopt;
}

std::vector<Playable> playables_within(const Volume& folder) {
    std::vector<Playable> found;
    for (const Entry& entry : folder.entries()) {
        try {
            if (auto playable = entry.is_folder
                                    ? as_playable(std::make_unique<Volume>(folder.open(entry)))
                                    : std::nullopt) {
                found.push_back(std::move(*playable));
            }
        } catch (const InputError&) {
            // A folder that cannot be read is no reason to refuse its neighbours.
            continue;
        }
    }
    return found;
}

std::map<std::string, Playable> bundled() {
    std::map<std::string, Playable> by_name;
    for (const Recogniser& recogniser : recognisers) {
        for (Playable& playable : playables_within(*roms::folder(recogniser.bundled_folder))) {
            std::string name = text::lower_case(playable.folder->name());
            std::erase(name, '!');
            by_name.emplace(name, std::move(playable));
        }
    }
    return by_name;
}

std::optional<Playable> on_this_computer(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        const fs::path parent = path.has_parent_path() ? path.parent_path() : ".";
        return fs::exists(path, error) ? as_playable(open_folder(parent)) : std::nullopt;
    }
    if (auto playable = as_playable(open_folder(path))) {
        return playable;
    }
    std::vector<Playable> within = playables_within(*open_folder(path));
    if (within.size() > 1) {
        std::vector<std::string> names(within.size());
        std::ranges::transform(within, names.begin(),
                               [](const Playable& p) { return p.folder->name(); });
        throw InputError(path.string(), "",
                         fmt::format("it holds several things to play, so name one of them: {}",
                                     fmt::join(names, ", ")));
    }
    return within.empty() ? std::nullopt : std::optional{std::move(within.front())};
}

} // namespace

std::string_view name_of(Kind kind) {
    return std::ranges::find(recognisers, kind, &Recogniser::kind)->name;
}

Playable recognise(const std::string& path, const Access& /*access*/) {
    if (auto playable = on_this_computer(path)) {
        return std::move(*playable);
    }
    auto built_in = bundled();
    if (const auto found = built_in.find(text::lower_case(path)); found != built_in.end()) {
        return std::move(found->second);
    }

    std::vector<std::string_view> options;
    if (std::error_code error; fs::exists(path, error)) {
        options.resize(recognisers.size());
        std::ranges::transform(recognisers, options.begin(), &Recogniser::description);
        throw InputError(path, "", fmt::format("it is not {}", fmt::join(options, " or ")));
    }
    options.reserve(built_in.size());
    for (const auto& entry : built_in) {
        options.push_back(entry.first);
    }
    throw InputError(path, "",
                     fmt::format("there is no such file or folder, and it is not bundled ({})",
                                 fmt::join(options, ", ")));
}

} // namespace coverdisc::shell
