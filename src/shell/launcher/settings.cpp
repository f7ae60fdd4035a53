#include "shell/launcher/settings.hpp"

#include "core/settings_file.hpp"
#include "formats/base64.hpp"
#include "formats/modern/json_input.hpp"
#include "formats/modern/png.hpp"
#include "formats/typed.hpp"
#include "shell/launcher/examine.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace coverdisc::shell::launcher {
namespace {

constexpr SaveFormat format{"coverdisc launcher settings", 1};
constexpr std::array machines{"mac", "acorn"};
constexpr std::size_t most_recent = 30;

std::optional<int> read_scale(const SettingsFile& given) {
    const std::string word = given.word("scale").value_or("auto");
    const auto scale = typed::number<int>(word);
    if (word != "auto" && (!scale || *scale < 1 || *scale > Settings::largest_scale)) {
        given.fail("scale",
                   fmt::format("it should be auto, or from 1 to {}", Settings::largest_scale));
    }
    return scale;
}

std::vector<Recent> read_recent(const SettingsFile& given) {
    std::vector<Recent> all;
    const Json* const list = given.find("recent");
    try {
        for (const Json& item : list != nullptr ? list->get<Json::array_t>() : Json::array_t{}) {
            const auto path = item.at("path").get<std::string>();
            all.push_back({path, item.value("name", path), item.value("kind", ""),
                           item.value("shelf", ""),
                           from_base64(item.value("icon", "")).value_or(Bytes{})});
        }
    } catch (const Json::exception&) {
        given.fail("recent", "it should be a list, of things that each have a path");
    }
    all.resize(std::min(all.size(), most_recent));
    return all;
}

} // namespace

Recent Recent::of(const Place& place, const Likeness& likeness) {
    return {.path = place.path(),
            .name = place.file ? place.file->name : place.folder.name(),
            .kind = std::string{likeness.sort.name},
            .icon = likeness.icon.cells().empty() ? Bytes{} : write_png(likeness.icon)};
}

Recent Recent::of(const Playable& playable, const Shelf& saves) {
    Recent recent = of(Place{playable.folder}, likeness_of(playable));
    recent.shelf = saves.subject;
    return recent;
}

void Settings::note(Recent opened) {
    if (!std::filesystem::path{opened.path}.is_absolute()) {
        return;
    }
    // An archive may be a game itself, and then it is the game that is wanted again.
    const auto same = std::ranges::find(recent, opened.path, &Recent::path);
    if (same != recent.end()) {
        opened = opened.shelf.empty() && !same->shelf.empty() ? *same : opened;
        recent.erase(same);
    }
    recent.insert(recent.begin(), std::move(opened));
    recent.resize(std::min(recent.size(), most_recent));
}

Settings Settings::read(const StoredFile& file) {
    const SettingsFile given{format, file};
    return {.scale = read_scale(given),
            .full_screen = given.is_on("full_screen", false),
            .is_mapmaker_on_mac = given.one_of("mapmaker", machines, 0) == 0,
            .fonts = given.texts("fonts"),
            .folder = given.text("folder"),
            .recent = read_recent(given),
            .put_away = given.texts("put_away")};
}

std::string Settings::write(const StoredFile& file) const {
    Json list = Json::array();
    for (const Recent& item : recent) {
        list.push_back({{"path", item.path},
                        {"name", item.name},
                        {"kind", item.kind},
                        {"shelf", item.shelf},
                        {"icon", to_base64(item.icon)}});
    }
    SettingsFile kept{format, file};
    kept.set("scale", scale ? Json(*scale) : Json("auto"));
    kept.turn("full_screen", full_screen);
    kept.set("mapmaker", machines[is_mapmaker_on_mac ? 0 : 1]);
    kept.set("fonts", fonts);
    kept.set("folder", folder);
    kept.set("recent", list);
    kept.set("put_away", put_away);
    return kept.write();
}

} // namespace coverdisc::shell::launcher
