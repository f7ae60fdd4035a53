// How the home screen has things opened outside a step, and shows what comes of it.
#include "formats/volumes/acorn/arc_member.hpp"
#include "shell/launcher/alerts.hpp"
#include "shell/launcher/file_url.hpp"
#include "shell/launcher/home_screen.hpp"
#include "shell/start/game.hpp"
#include "shell/start/link.hpp"

#include "risk/program.hpp"
#include "shell/open/paths.hpp"

namespace coverdisc::shell::launcher {
namespace {

/// Where the job that this thread is doing keeps the faults that do not stop it. A container goes
/// on reporting long after it was opened, to whichever job is then reading it.
thread_local Findings* faults_of_job = nullptr;

void report_to_job(const Finding& fault) {
    if (faults_of_job != nullptr) {
        note(*faults_of_job, fault);
    }
}

class FaultCollector {
public:
    explicit FaultCollector(Findings& faults) { faults_of_job = &faults; }
    FaultCollector(const FaultCollector&) = delete;
    FaultCollector& operator=(const FaultCollector&) = delete;
    ~FaultCollector() { faults_of_job = nullptr; }
};

} // namespace

int HomeScreen::begin_job(std::string what) {
    jobs_[++last_job_] = std::move(what);
    return last_job_;
}

void HomeScreen::run_job(const std::string& what, Job job) {
    if (std::ranges::any_of(jobs_, [&](const auto& running) { return running.second == what; })) {
        return;
    }
    const auto faults = std::make_shared<Findings>();
    Access access = options_.access;
    access.report = report_to_job;
    const auto finish = [this, id = begin_job(what), faults](Computed<ui::Action>& result) {
        if (jobs_.erase(id) == 0) {
            return;
        }
        attempt([&] { result.take()(); });
        const auto error = std::ranges::find(*faults, Finding::Level::error, &Finding::level);
        if (error != faults->end() && !started_ && !result.has_failed()) {
            complain(*error);
        }
    };
    const auto work = [job = std::move(job), access, faults] {
        const FaultCollector collector{*faults};
        return job(access);
    };
    requests_.compute(work, finish);
}

void HomeScreen::attempt(const ui::Action& work) {
    try {
        work();
    } catch (const InputError& error) {
        complain(error.finding());
    } catch (const std::runtime_error& error) {
        show_error(error.what());
    }
}

void HomeScreen::complain(const Finding& fault) {
    if (may_need_password(fault)) {
        ask_for_password();
        show_error(in_brief({fault.level, fault.file, "",
                             options_.access.password.empty()
                                 ? "it needs a password, or else it is damaged"
                                 : "the password is wrong, or else it is damaged"}));
    } else {
        show_error(in_brief(fault));
    }
}

/// Its seed is used up only if it starts a program.
Opener HomeScreen::next_opener() {
    Opener opener{options_.files, options_.access.quiet(), start_options_, known_games()};
    opener.on_play = [this](const Playable& playable, const SaveFolder& saves) {
        settings_.note(Recent::of(playable, saves));
    };
    ++opener.options.seed;
    opener.options.is_mapmaker_on_mac = settings_.is_mapmaker_on_mac;
    return opener;
}

void HomeScreen::open_with(const std::string& what, OpeningJob job,
                           const Workspace::Filer& replaced) {
    run_job(what,
            [this, replaced, job = std::move(job),
             opener = next_opener()](const Access& access) mutable -> ui::Action {
                opener.access = access;
                return [this, replaced, result = job(opener)]() mutable {
                    carry_out(std::move(result), replaced.get());
                };
            });
}

void HomeScreen::carry_out(OpenResult result, IconWindow* replaced) {
    if (result.listing) {
        const DirectoryPointer directory = result.listing->directory;
        const bool replaces = directory && replaced != nullptr && replaced->directory;
        IconWindow& window =
            windows_.show(std::move(*result.listing), replaces ? replaced : nullptr);
        if (replaces) {
            window.choose_path(replaced->directory->place.path());
        }
        if (directory && directory->place.is_on_host) {
            settings_.folder = directory->place.path();
        }
    }
    if (result.document) {
        windows_.show(result.document);
        if (std::string words = result.document->opening_text(); !words.empty()) {
            effects_.emplace_back(effect::Announce{std::move(words)});
        }
    }
    if (result.started.program) {
        ++start_options_.seed;
        desktop_.close_menu();
        started_ = std::move(result.started);
    }
    if (result.recent) {
        settings_.note(std::move(*result.recent));
    }
    if (result.drive) {
        mount(std::move(*result.drive));
    }
    if (result.save) {
        keep(std::move(*result.save));
    }
    if (result.font_file) {
        use_fonts([place = *result.font_file](const Access&) { return place; });
    }
    if (result.font_offer) {
        offer_fonts(*result.font_offer);
    }
    if (!result.warning.empty()) {
        say(result.warning);
    }
    if (!result.complaint.empty()) {
        show_error(result.complaint);
    }
}

void HomeScreen::open_item(const Item& item, bool replaces_window) {
    const Workspace::Filer window = windows_.active<IconWindow>();
    const DirectoryPointer from = window ? window->directory : nullptr;
    if (item.open) {
        item.open();
    } else if (is_picking_fonts_ && item.locate && item.size) {
        use_fonts(item.locate);
    } else {
        open_with(
            "Opening " + item.name,
            [item, from](const Opener& opener) { return opener.open(item, from); },
            replaces_window ? window : nullptr);
    }
}

void HomeScreen::open_parent(const IconWindow& child) {
    const std::vector<Workspace::Filer> filers = windows_.filers();
    const auto found = std::ranges::find(filers, &child, [](const auto& f) { return f.get(); });
    if (found == filers.end()) {
        return;
    }
    const Workspace::Filer& window = *found;
    run_job("Opening the folder above",
            [this, window, here = window->directory,
             files = options_.files](const Access& access) -> ui::Action {
                const DirectoryPointer parent = parent_directory(*here, *files, access);
                if (!parent) {
                    return [window] { window->close(); };
                }
                return [this, window, listing = listing_of(parent)] {
                    carry_out({.listing = listing}, window.get());
                };
            });
}

void HomeScreen::open_pasted(const std::string& text) {
    if (risk::GameLink::parse(text)) {
        options_.link = {{"open", text}};
        open_link();
    } else {
        open_path(from_url(text));
    }
}

void HomeScreen::open_link() {
    const auto start = [this](FollowedLink followed) {
        if (!followed.program) {
            open_dropped(followed.place->path(),
                         [place = *followed.place](const Access&) { return place; });
            return;
        }
        if (auto editor = std::dynamic_pointer_cast<EditorProgram>(followed.program)) {
            carry_out(running_editor(std::move(editor)));
            return;
        }
        OpenResult result{.started = {std::move(followed.program)}};
        if (followed.playable) {
            result.started.path = followed.playable->folder.path();
            result.recent = Recent::of(*followed.playable, followed.saves);
        }
        carry_out(std::move(result));
    };
    const Opener opener = next_opener();
    follow_link(
        std::exchange(options_.link, {}), *opener.files, opener.access, opener.options, requests_,
        [this, start, id = begin_job("Following the link")](Computed<FollowedLink>& result) {
            if (jobs_.erase(id) > 0) {
                attempt([&] { start(result.take()); });
            }
        });
}

void HomeScreen::open_dropped(const std::string& name, std::function<Place(const Access&)> locate) {
    run_job("Opening " + name,
            [this, locate = std::move(locate),
             opener = next_opener()](const Access& access) mutable -> ui::Action {
                opener.access = access;
                return [this, result = opener.open_dropped(locate(access))]() mutable {
                    // What cannot be opened is no reason to leave a game.
                    wishes_to_be_seen_ = result.listing || result.document || result.font_file;
                    carry_out(std::move(result));
                };
            });
}

void HomeScreen::open_path(const std::string& path) {
    open_dropped(path, [files = options_.files, path](const Access& access) {
        return find_place(*files, whole_path(*files, path), access);
    });
}

/// A folder that was remembered may have gone.
void HomeScreen::browse_from(const std::string& folder) {
    open_with("Opening " + (folder.empty() ? "this folder" : folder),
              [folder](const Opener& opener) {
                  const FileSystem& files = *opener.files;
                  try {
                      return opener.look_inside(files.locate(folder, {}));
                  } catch (const InputError&) {
                      return opener.look_inside(files.locate(files.absolute("."), {}));
                  }
              });
}

void HomeScreen::read_again(const Workspace::Filer& filer) {
    run_job("Reading " + filer->title(),
            [filer, was = filer->directory,
             files = options_.files](const Access& access) -> ui::Action {
                const DirectoryPointer now = open_again(*was, *files, access);
                if (!now) {
                    return [filer] { filer->close(); };
                }
                return [filer, listing = listing_of(now)] {
                    filer->directory = listing.directory;
                    filer->show(listing.items);
                };
            });
}

void HomeScreen::resume(const GameInProgress& game) {
    open_with("Opening " + game.owners.front().name,
              [game](const Opener& opener) { return opener.resume(game); });
}

void HomeScreen::note_saved_game(const std::string& path) {
    open_with("Reading " + path, [path](const Opener& opener) {
        const Playable game = opener.find_playable(path);
        const SaveFolder saves = game.kind == Kind::adventure
                                     ? save_folder_of(game.kind, game.folder.name())
                                     : save_folder_for(risk::load_map(game.folder));
        return OpenResult{.recent = Recent::of(game, saves)};
    });
}

} // namespace coverdisc::shell::launcher
