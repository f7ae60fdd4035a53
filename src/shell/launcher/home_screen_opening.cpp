// What the home screen does with something that is opened.
#include "formats/volumes/acorn/arc_member.hpp"
#include "formats/volumes/namesakes.hpp"
#include "shell/launcher/examine.hpp"
#include "shell/launcher/home_screen.hpp"
#include "shell/open/paths.hpp"

#include <fmt/format.h>

namespace coverdisc::shell::launcher {
namespace {

constexpr std::uint64_t quick_to_open = 16 * limits::mebibyte;

/// Its folder, or the archive that its files lie loose in.
Playable find_playable(const Recent& recent, const Access& access) {
    if (const auto folder = bundled(recent.path)) {
        return as_playable(*folder, Evidence::key_file).value();
    }
    const Place place = unwrap(find_place(recent.path, access), access);
    const auto container =
        place.file ? open_container(place.folder, *place.file, access) : std::nullopt;
    if (auto playable =
            as_playable(container ? container->root : place.folder, Evidence::any_file)) {
        return std::move(*playable);
    }
    throw InputError(recent.path, "", "it is no longer a map or an adventure");
}

/// The one of its owners that it was saved in, or else the first.
const Recent& owner_of(const GameInProgress& game, const Access& access) {
    const auto is_its_own = [&](const Recent& owner) {
        try {
            return is_saved_from(find_playable(owner, access), game.file);
        } catch (const InputError&) {
            return false;
        }
    };
    const auto found =
        game.owners.size() > 1 ? std::ranges::find_if(game.owners, is_its_own) : game.owners.end();
    return found != game.owners.end() ? *found : game.owners.front();
}

} // namespace

void HomeScreen::attempt(const ui::Action& work) {
    faults_.clear();
    try {
        work();
    } catch (const InputError& error) {
        faults_.insert(faults_.begin(), error.finding());
    } catch (const std::runtime_error& error) {
        say(error.what());
    }
    const auto error = std::ranges::find(faults_, Finding::Level::error, &Finding::level);
    if (error != faults_.end() && !guest_) {
        complain(*error);
    }
    if (!filer_.last_folder().empty()) {
        settings_.folder = filer_.last_folder();
    }
}

void HomeScreen::complain(const Finding& fault) {
    if (may_need_password(fault)) {
        ask_for_password();
        say(in_brief({fault.level, fault.file, "",
                      options_.access.password.empty()
                          ? "it needs a password, or else it is damaged"
                          : "the password is wrong, or else it is damaged"}));
    } else {
        say(in_brief(fault));
    }
}

ui::Action HomeScreen::attempting(ui::Action work) {
    return [this, work = std::move(work)] { attempt(work); };
}

void HomeScreen::open_path(const std::string& path) {
    const Place place = find_place(whole_path(path), options_.access);
    if (!place.file && !as_playable(place.folder, Evidence::whole)) {
        settings_.note(Recent::of(place, appearance_of(place)));
    }
    open(place);
}

void HomeScreen::open(const Place& place) {
    if (place.file && place.file->data.size > quick_to_open) {
        slow_to_open_ = place;
        effects_.emplace_back(effect::WakeAfter{1});
    } else {
        open_now(place);
    }
}

void HomeScreen::open_now(const Place& place) {
    if (const auto playable =
            place.file ? std::nullopt : as_playable(place.folder, Evidence::whole)) {
        play(*playable);
        return;
    }
    if (!filer_.show(place)) {
        open_file(place);
    }
    if (place.file && place.is_on_host && !is_game_file(place.file->name)) {
        settings_.note(Recent::of(place, appearance_of(place)));
    }
}

void HomeScreen::open_file(const Place& place) {
    const auto playable = as_playable(place.folder, Evidence::key_file);
    if (playable && is_namesake(place.file->name, key_file(playable->kind))) {
        play(*playable);
        return;
    }
    using enum Document::Kind;
    const Document document = read_document(place, options_.access);
    if (document.kind == unknown) {
        refuse_if_misnamed(place);
    }
    if (is_font_file(document)) {
        use_fonts(place);
    } else if (document.kind == dungeon) {
        guest_ = start_mapmaker(document, next_guest_options());
    } else {
        guest_ = start_viewer(document, next_guest_options());
    }
}

void HomeScreen::reopen(const Recent& recent) {
    if (recent.shelf.empty()) {
        open_path(recent.path);
    } else {
        play(find_playable(recent, options_.access));
    }
}

/// A folder that was remembered may have gone.
void HomeScreen::browse_from(const std::string& folder) {
    attempt([&] {
        try {
            filer_.show(locate(folder));
        } catch (const InputError&) {
            filer_.show(locate(options_.current_folder));
        }
    });
}

void HomeScreen::play(const Playable& playable) {
    try {
        welcome(playable, start_game(playable, std::nullopt, next_guest_options()));
    } catch (const InputError& error) {
        refuse(Recent::of(playable, {}), error.finding());
    }
}

void HomeScreen::resume(const GameInProgress& game) {
    const Recent owner = owner_of(game, options_.access);
    try {
        const Playable playable = find_playable(owner, options_.access);
        welcome(playable, start_game(playable, game.file, next_guest_options()));
    } catch (const InputError& error) {
        refuse(owner, error.finding());
    }
}

void HomeScreen::welcome(const Playable& playable, Guest guest) {
    settings_.note(Recent::of(playable, guest.shelf));
    guest_ = std::move(guest);
}

void HomeScreen::refuse(const Recent& game, const Finding& fault) {
    const std::string message =
        (fault.file == game.path ? "" : game.name + " cannot be played.\n\n") + in_brief(fault);
    if (may_need_password(fault)) {
        complain(fault);
    } else if (game.kind == sorts::adventure.name) {
        guest_ = start_mac_alert(message, guest_options_);
    } else {
        say(message);
    }
}

void HomeScreen::use_fonts(const Place& place) {
    MachineFonts trial;
    take_fonts(trial, place, options_.access);
    std::erase(settings_.fonts, place.path());
    settings_.fonts.push_back(place.path());
    if (filer_.is_picking_fonts()) {
        filer_.close();
    }
    show_settings();
}

void HomeScreen::load_fonts() {
    guest_options_.fonts = {};
    for (const auto* paths : {&settings_.fonts, &options_.fonts}) {
        for (const std::string& path : *paths) {
            try {
                take_fonts(guest_options_.fonts, locate(path), {});
            } catch (const InputError& error) {
                say("A font is not used. " + in_brief(error.finding()));
            }
        }
    }
}

const GuestOptions& HomeScreen::next_guest_options() {
    ++guest_options_.seed;
    guest_options_.is_mapmaker_on_mac = settings_.is_mapmaker_on_mac;
    return guest_options_;
}

} // namespace coverdisc::shell::launcher
