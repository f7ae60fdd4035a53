// What the launcher remembers. The format is in docs/saves.md.
#pragma once

#include "core/event.hpp"
#include "core/monitor.hpp"
#include "formats/volumes/place.hpp"
#include "shell/open/playables.hpp"
#include "storage/save_folder.hpp"

#include <string>
#include <tuple>
#include <vector>

namespace coverdisc::shell::launcher {

struct Appearance;

/// Something that has been opened, with enough to draw it without opening it again.
struct Recent {
    std::string path;
    std::string name;
    std::string kind;        ///< The name of a ItemKind.
    std::string save_folder; ///< The subject that a game's saves are kept under.
    Bytes icon;              ///< A PNG, if it has its own.

    static Recent of(const Place& place, const Appearance& appearance);
    static Recent of(const Playable& playable, const SaveFolder& saves);

    bool operator==(const Recent&) const = default;
};

struct Settings {
    static constexpr int largest_scale = 16;

    std::optional<int> scale;
    bool full_screen = false;
    Monitor monitor = Monitor::exact;
    bool is_mapmaker_on_mac = true;
    bool is_right_button_menu = false;
    std::vector<std::string> fonts;
    std::string folder; ///< Where the filer opens.
    std::vector<Recent> recent;
    /// The maps and adventures whose saves are looked for, the latest first.
    std::vector<Recent> played;
    /// Games in progress that are not to be shown, until they are played again.
    std::vector<std::string> put_away;

    /// Puts it first among the recent things, unless it is bundled, and among those played, if it
    /// is a game.
    void note(Recent opened);

    static constexpr const char* program = "launcher";
    static constexpr auto members() {
        return std::tuple{&Settings::scale,
                          &Settings::full_screen,
                          &Settings::monitor,
                          &Settings::is_right_button_menu,
                          &Settings::is_mapmaker_on_mac,
                          &Settings::fonts,
                          &Settings::folder,
                          &Settings::recent,
                          &Settings::played,
                          &Settings::put_away};
    }

    /// The usual ones for any that the file leaves out. Throws InputError if it is damaged, or is
    /// from a newer version.
    static Settings read(const StoredFile& file);
    /// The text of `file`, with these in it and all else kept. Throws as reading does.
    std::string write(const StoredFile& file = {}) const;

    bool operator==(const Settings&) const = default;
};

/// For a host that runs a program without the launcher. `file` is launcher.json, from the settings
/// area. One with a fault gives the usual monitor.
Monitor monitor_setting(const StoredFile& file);

} // namespace coverdisc::shell::launcher
