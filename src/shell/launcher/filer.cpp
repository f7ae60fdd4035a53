#include "shell/launcher/filer.hpp"

#include "formats/base/text.hpp"
#include "shell/launcher/examine.hpp"
#include "shell/open/paths.hpp"

namespace coverdisc::shell::launcher {
namespace {

/// Empty above the root, and above something bundled.
std::string parent_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string::npos || path == "/") {
        return "";
    }
    return path.substr(0, std::max<std::size_t>(slash, 1));
}

Place place_of(const Place& parent, const Entry& entry) {
    return entry.is_folder ? Place{parent.folder.open(entry), std::nullopt, parent.is_on_host}
                           : Place{parent.folder, entry, parent.is_on_host};
}

/// Folders first, and then by name in any letter case. What this computer hides stays hidden.
std::vector<const Entry*> in_order(const Place& place) {
    std::vector<std::tuple<bool, std::string, const Entry*>> keyed;
    for (const Entry& entry : place.folder.entries()) {
        if (!place.is_on_host || !entry.stored_name.starts_with('.')) {
            keyed.emplace_back(!entry.is_folder, text::lower_case(entry.name), &entry);
        }
    }
    std::ranges::sort(keyed);
    std::vector<const Entry*> entries(keyed.size());
    std::ranges::transform(keyed, entries.begin(), [](const auto& k) { return std::get<2>(k); });
    return entries;
}

} // namespace

std::optional<Filer::Folder> Filer::as_folder(const Place& place, const Access& access) {
    Place inside = place;
    for (int depth = 0; depth < limits::container_depth && inside.file; ++depth) {
        const auto container = open_container(inside.folder, *inside.file, access);
        if (!container) {
            break;
        }
        if (container->format == &formats::hybrid && !access.side) {
            return Folder{{container->root}, inside};
        }
        inside = {container->root, container->only_file()};
    }
    return inside.file ? std::nullopt : std::optional{Folder{inside}};
}

bool Filer::show(const Place& place) {
    auto folder = as_folder(place, *access_);
    if (folder) {
        enter(std::move(*folder));
    }
    return folder.has_value();
}

void Filer::read_again() {
    if (!trail_.empty()) {
        show(find_place(*files_, trail_.back().place.path(), *access_));
    }
}

void Filer::enter(Folder folder) {
    const std::string path = folder.place.path();
    if (!trail_.empty() && !path.starts_with(trail_.back().place.path() + '/')) {
        trail_.clear();
    }
    trail_.push_back(std::move(folder));
    list("");
}

void Filer::go_up() {
    const std::string here = trail_.back().place.path();
    // A folder of this computer's is read again, since it may have changed.
    if (trail_.size() > 1 && !trail_[trail_.size() - 2].place.is_on_host) {
        trail_.pop_back();
        list(here);
        return;
    }
    for (std::string path = parent_of(here); !path.empty(); path = parent_of(path)) {
        // A wrapper leads straight back down.
        if (auto above = as_folder(find_place(*files_, path, *access_), *access_);
            above && above->place.path() != here) {
            trail_ = {std::move(*above)};
            list(here);
            return;
        }
    }
    close();
}

void Filer::close() {
    trail_.clear();
    is_picking_fonts_ = false;
    windows_->close_filer();
}

void Filer::list(const std::string& came_from) {
    const Place& place = trail_.back().place;
    IconWindows::Listing listing{.title = place.path(),
                                 .items = extra_items(trail_.back()),
                                 .go_up = attempting([this] { go_up(); }),
                                 .close = [this] { close(); }};
    for (const Entry* entry : in_order(place)) {
        if ((came_from + '/').starts_with(place.folder.path_of(*entry) + '/')) {
            listing.chosen = static_cast<int>(listing.items.size());
        }
        listing.items.push_back(item_for(place, *entry));
    }
    if (place.is_on_host) {
        last_folder_ = place.path();
    }
    windows_->open_filer(std::move(listing));
}

/// A disc may have thousands, so nothing but the name is looked at until it is in view.
Item Filer::item_for(const Place& parent, const Entry& entry) {
    const auto examine = [this, parent, entry = &entry](Item& item) {
        const auto with_place = [&](const std::function<void(const Place&)>& use) {
            return attempting([=] { use(place_of(parent, *entry)); });
        };
        item.use_fonts = with_place(actions_.use_fonts);
        item.open = with_place([this](const Place& place) {
            (is_picking_fonts_ && place.file ? actions_.use_fonts : actions_.open)(place);
        });
        item.kind = item_kinds::folder;
        try {
            const auto [kind, icon] = appearance_of(place_of(parent, *entry));
            item.kind = kind;
            item.icon = Icon{icon};
        } catch (const InputError&) {
            // Whoever opens it will hear why it cannot be listed.
        }
        if (item.kind.name == item_kinds::map.name) {
            item.edit = with_place([this](const Place& place) {
                actions_.edit(as_playable(place.folder, Evidence::key_file).value());
            });
        }
        const bool holds_files = entry->is_folder || item.kind.name == item_kinds::disc.name ||
                                 item.kind.name == item_kinds::archive.name;
        item.look_inside =
            ui::only_if(holds_files, with_place([this](const Place& place) { show(place); }));
    };
    return {.name = entry.name, .examine = examine};
}

Items Filer::extra_items(const Folder& folder) {
    Items items;
    if (const auto playable = as_playable(folder.place.folder, Evidence::key_file)) {
        const auto [kind, icon] = appearance_of(*playable);
        items.push_back(
            {.name = "Play",
             .heading = playable->folder.name(),
             .kind = kind,
             .icon = Icon{icon},
             .open = attempting([this, playable] { actions_.play(*playable); }),
             .edit = ui::only_if(playable->kind == Kind::risk_map,
                                 attempting([this, playable] { actions_.edit(*playable); }))});
    }
    if (folder.hybrid) {
        const auto turn_over = [this, disc = *folder.hybrid] {
            Access access = *access_;
            access.side = Side::iso;
            trail_.push_back(as_folder(disc, access).value());
            list("");
        };
        items.push_back({.name = "ISO side",
                         .heading = "What other machines see on this CD-ROM",
                         .kind = item_kinds::disc,
                         .open = attempting(turn_over)});
    }
    return items;
}

ui::Action Filer::attempting(ui::Action work) const {
    return [attempt = actions_.attempt, work = std::move(work)] { attempt(work); };
}

} // namespace coverdisc::shell::launcher
