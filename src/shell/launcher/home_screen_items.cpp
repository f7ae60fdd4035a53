// The icons in the home screen's lists, and on its icon bar.
#include "shell/launcher/home_screen.hpp"
#include "shell/open/paths.hpp"
#include "shell/start/documents.hpp"

namespace coverdisc::shell::launcher {
namespace {

constexpr std::size_t most_put_away = 200;
/// A disc inside an archive holds all of that in memory.
constexpr std::size_t most_drives = 12;

struct Bundled {
    const char* path;
    const char* heading;
};

constexpr std::array<Bundled, 5> bundled_games{{{"world", "Conquer the world"},
                                                {"usa", "Conquer the United States"},
                                                {"europe", "Conquer Europe"},
                                                {"lighthouse", "A long adventure by the sea"},
                                                {"primer", "A short adventure to learn on"}}};

ItemKind item_kind_of(const Recent& recent) {
    const auto found = std::ranges::find(item_kinds::all, recent.kind, &ItemKind::name);
    return found != item_kinds::all.end() ? **found : item_kinds::file;
}

IconPointer icon_of(const Recent& recent) {
    const IconPointer own =
        recent.icon.empty() ? icon_called(recent.path) : read_stored_icon(recent.icon);
    return own ? own : icon_called(item_kind_of(recent).name);
}

Item tool(const char* name, ItemKind kind, const char* heading, ui::Action open) {
    return {.name = name, .heading = heading, .kind = kind, .open = std::move(open)};
}

} // namespace

void HomeScreen::show_programs() {
    Items items;
    for (const auto& [path, heading] : bundled_games) {
        const Playable playable = as_playable(bundled(path).value(), Evidence::key_file).value();
        bundled_.push_back(Recent::of(playable, {"", path}));
        add(items, item_for(playable));
        items.back()->heading = heading;
        items.back()->icon = icon_of(bundled_.back());
    }
    const auto start = [](const Opener& opener) {
        const StartOptions& options = opener.options;
        return OpenResult{.started = {start_mapmaker({{.seed = options.seed}}, options), true}};
    };
    add(items,
        tool("MapMaker", {"dungeon", "", "start MapMaker"}, "Dig dungeons, and walk round them",
             [this, start] { open_with("Starting MapMaker", start); }));
    windows_.programs().show(std::move(items));
    windows_.programs().choose(0);
}

void HomeScreen::show_games() {
    Items items;
    for (const GameInProgress& game : games_) {
        if (std::ranges::count(settings_.put_away, game.key) > 0) {
            continue;
        }
        const Recent& owner = game.owners.front();
        const auto put_away = [this, key = game.key] {
            settings_.put_away.insert(settings_.put_away.begin(), key);
            settings_.put_away.resize(std::min(settings_.put_away.size(), most_put_away));
            show_games();
        };
        add(items, {.name = owner.name,
                    .note = game.progress,
                    .heading = "Last played " + game.file.date,
                    .kind = item_kinds::game,
                    .icon = icon_of(owner),
                    .size = game.file.size,
                    .date = game.file.date,
                    .save = game.file,
                    .open = [this, game] { resume(game); },
                    .forget = put_away});
    }
    windows_.games().show(std::move(items));
}

void HomeScreen::show_recent() {
    Items items;
    for (const Recent& recent : settings_.recent) {
        const auto locate = [files = options_.files, path = recent.path](const Access& access) {
            return find_place(*files, path, access);
        };
        add(items, {.name = recent.name,
                    .heading = recent.path,
                    .kind = item_kind_of(recent),
                    .icon = icon_of(recent),
                    .path = recent.path,
                    .locate = locate,
                    .forget = [this, recent] { std::erase(settings_.recent, recent); },
                    .is_game = !recent.save_folder.empty()});
    }
    windows_.recent().show(std::move(items));
}

void HomeScreen::show_bar() {
    Items drives;
    add(drives, tool("Bundled", {"bundled", "", "see them"},
                     "The bundled games, your games in progress, and recent things",
                     [this] { windows_.show_lists(); }));
    add(drives, tool("Home", {"home", "", "look in it"}, "Your home folder",
                     [this] { browse_from(options_.files->home()); }));
    add(drives, tool("Open", {"open", "", "find one"}, "Open a folder, disc image or archive",
                     [this] { browse_from(settings_.folder); }));
    Items tools;
    add(tools, tool("Draw", {"draw", "", "start one"}, "Draw a new !Risk map",
                    [this] { ask_for_new(Kind::risk_map); }));
    add(tools, tool("Write", {"write", "", "start one"}, "Write a new adventure",
                    [this] { ask_for_new(Kind::adventure); }));
    add(tools, tool("Settings", {"settings", "", "change them"},
                    "The window, the monitor, sound and fonts", [this] { show_settings(); }));
    add(tools, tool("Help", {"help", "", "read it"}, "What is here, and the keys",
                    [this] { show_help(); }));
    add(tools, tool("Menu", {"coverdisc", "", "open it"}, "coverdisc's own menu", [this] {
            const int top = IconBar::bounds.y - acorn::menu_height(main_menu());
            desktop_.open_menu_tree(title(), [this] { return main_menu(); },
                                    {IconBar::bounds.right(), top});
        }));
    const auto shown = static_cast<std::ptrdiff_t>(std::min(drives_.size(), IconBar::most_discs));
    Items discs{drives_.end() - shown, drives_.end()};
    if (discs.size() < drives_.size()) {
        add(discs, tool("More", {"disc", "", "bring them round"}, "The other discs that are open",
                        [this, shown] {
                            std::rotate(drives_.begin(), drives_.end() - shown, drives_.end());
                            show_bar();
                        }));
    }
    windows_.bar().show(drives, discs, tools);
}

/// The one that has been there longest makes way.
void HomeScreen::mount(Item drive) {
    const auto is_it = [path = drive.path](const auto& item) { return item->path == path; };
    if (std::ranges::any_of(drives_, is_it)) {
        return;
    }
    drive.forget = [this, is_it, path = drive.path] {
        windows_.close_within(path);
        std::erase_if(drives_, is_it);
        show_bar();
    };
    if (drives_.size() == most_drives) {
        drives_.erase(drives_.begin());
    }
    add(drives_, std::move(drive));
    show_bar();
}

} // namespace coverdisc::shell::launcher
