#include "shell/launcher/opener.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/acorn/arc_member.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/namesakes.hpp"
#include "mapmaker/demo/program.hpp"
#include "mapmaker/json.hpp"
#include "shell/launcher/alerts.hpp"
#include "shell/launcher/examine.hpp"
#include "shell/open/foreign_maps.hpp"
#include "shell/open/paths.hpp"
#include "shell/readers/identification.hpp"
#include "shell/start/documents.hpp"
#include "shell/start/edit_target.hpp"
#include "shell/start/editor.hpp"
#include "shell/start/game.hpp"
#include "shell/start/workshop.hpp"

#include <fmt/format.h>

namespace coverdisc::shell::launcher {
namespace {

StoredFile as_save(const Document& document) {
    const std::string& name = document.entry.name;
    return {.name = name.ends_with(".json") ? name.substr(0, name.rfind('.')) : name,
            .contents = to_string(document.bytes),
            .size = document.bytes.size()};
}

Item drive_for(const Place& container, const Format& format) {
    Item drive = item_for(container);
    drive.kind = format.role == Role::disc ? item_kinds::disc : item_kinds::archive;
    drive.icon = icon_called(format.role == Role::disc ? "drive" : "archive");
    drive.heading = drive.path;
    return drive;
}

/// A hybrid CD-ROM stays in the filer, which has the way to its other side.
bool is_for_finder(const Directory& directory) {
    return directory.format != nullptr && directory.format->role == Role::disc &&
           !directory.hybrid && !directory.side && directory.has_mac_files;
}

std::optional<FontOffer> offer_of_fonts(const Place& place, const Access& access) {
    const auto fonts = place.file ? fonts_offered(place, access.quiet()) : std::nullopt;
    if (!fonts) {
        return std::nullopt;
    }
    return FontOffer{place.path(), fmt::format("{} has {}. Use the real lettering from now on?",
                                               text::printable(place.file->name), *fonts)};
}

/// Plain text does only if its type says so.
bool belongs_on_a_mac(const Document& document) {
    const bool is_plain = document.reader == plain_text_format().reader;
    return (is_plain ? machine_by_type(document.entry) : document.reader->machine(document)) ==
           Origin::mac;
}

/// A file of sprites opens as a window of small pictures, as it does in !Paint.
Listing sprites_in(const Document& document, const std::vector<NamedPicture>& pictures) {
    Listing listing{.title = document.path};
    for (const NamedPicture& sprite : pictures) {
        const auto examine = [load = sprite.load] {
            const Picture picture = load();
            return Appearance{item_kinds::picture,
                              fitted_to_icon(picture.image, picture.dots_per_inch),
                              fmt::format("{}, {} by {}", picture.format, picture.image.width(),
                                          picture.image.height())};
        };
        add(listing.items, {.name = sprite.name,
                            .kind = item_kinds::picture,
                            .path = document.path + '/' + sprite.name,
                            .type = "Sprite",
                            .examine = examine,
                            .picture = sprite.load});
    }
    return listing;
}

} // namespace

OpenResult Opener::open(const Place& place, const DirectoryPointer& from) const {
    if (const auto playable =
            place.file ? std::nullopt : as_playable(place.folder, Evidence::whole)) {
        return play(*playable);
    }
    OpenResult result = look_inside(place, from);
    if (!result.listing) {
        result = open_file(place);
    } else if (is_for_finder(*result.listing->directory)) {
        result.started = open_in_finder(*result.listing->directory).started;
        result.listing.reset();
    }
    if (place.file && place.is_on_host && !is_game_file(place.file->name) && !result.save) {
        result.recent = Recent::of(place, appearance_of(place));
    }
    return result;
}

OpenResult Opener::open(const Item& item, const DirectoryPointer& from) const {
    if (item.picture) {
        return {.document = std::make_shared<PictureWindow>(item)};
    }
    if (item.is_game) {
        return play(playable_at(item.locate(access)));
    }
    Opener sided = *this;
    sided.access.side = item.side ? item.side : access.side;
    return sided.open(item.locate(access), from);
}

OpenResult Opener::open_dropped(const Place& place) const {
    OpenResult result = open(place);
    if (!place.file && result.listing) {
        result.recent = Recent::of(place, appearance_of(place));
    }
    if (result.drive) {
        result.font_offer = offer_of_fonts(place, access);
    }
    if (result.started.takes_json) {
        result.save = {mapmaker::save_folder(), as_save(read_document(place, access))};
    }
    return result;
}

OpenResult Opener::look_inside(const Place& place, const DirectoryPointer& from) const {
    const DirectoryPointer directory = open_directory(place, access, from);
    if (!directory) {
        return {};
    }
    OpenResult result{.listing = listing_of(directory)};
    const Format* const format = directory->format;
    if (format != nullptr && !access.side && (format->role == Role::disc || place.is_on_host)) {
        result.drive = drive_for(place, *format);
    }
    return result;
}

OpenResult Opener::open_file(const Place& place) const {
    if (const auto imported = import_foreign_map(place, access)) {
        return play(*imported);
    }
    const auto playable = as_playable(place.folder, Evidence::key_file);
    if (playable && is_namesake(place.file->name, key_file(playable->kind))) {
        return play(*playable);
    }
    if (auto offer = offer_of_fonts(place, access)) {
        return {.font_offer = std::move(offer)};
    }
    const Document document = read_document(place, access, options.from);
    if (document.kind == Document::Kind::unknown) {
        refuse_if_misnamed(place);
    }
    if (const auto kind = kind_of_save(document.bytes)) {
        return import_game(*kind, document);
    }
    return is_font_file(document) ? OpenResult{.font_file = place} : show(document, place);
}

OpenResult Opener::show(const Document& document, const Place& place) const {
    if (belongs_on_a_mac(document)) {
        return start(document);
    }
    Item item = item_for(place);
    item.take_on(appearance_of(document));
    OpenResult result;
    if (const auto pictures = document.pictures(); pictures.size() > 1) {
        result.listing = sprites_in(document, pictures);
    } else if (!pictures.empty()) {
        item.picture = pictures.front().load;
        result.document = std::make_shared<PictureWindow>(std::move(item));
    } else if (document.has_text()) {
        result.document = std::make_shared<TextWindow>(std::move(item), document.text(),
                                                       document.reader->is_listing);
    } else {
        return start(document);
    }
    if (const Findings faults = document.faults(); !faults.empty()) {
        result.warning = in_brief(faults.front());
    }
    return result;
}

OpenResult Opener::view(const Place& place) const {
    return start(read_document(place, access, options.from));
}

OpenResult Opener::start(const Document& document) const {
    using enum Document::Kind;
    auto viewer = start_document(document, options);
    if (!viewer) {
        throw InputError(document.path, "",
                         fmt::format("it is {}{}", document.description(),
                                     document.kind == unknown ? "" : ", which cannot be shown"));
    }
    const Findings faults = document.faults();
    return {.started = {std::move(viewer), document.kind == dungeon,
                        document.kind == dungeon ? "" : document.path},
            .warning = faults.empty() ? "" : in_brief(faults.front())};
}

OpenResult Opener::open_in_finder(const Directory& directory) const {
    const Volume& root = directory.place.folder;
    return {.started = {.program = finder::make_program(root, options, access.quiet(), on_play),
                        .path = root.path()}};
}

OpenResult Opener::find_games(const DirectoryPointer& within) const {
    Listing found{.title = "Games in " + within->title(),
                  .when_empty = "There are no maps or adventures in there."};
    for (const Playable& playable : find_playables(within->place.folder, access)) {
        add(found.items, item_for(playable));
    }
    return {.listing = std::move(found)};
}

Playable Opener::playable_at(Place place) const {
    const std::string path = place.path();
    if (auto imported = import_foreign_map(place, access)) {
        return std::move(*imported);
    }
    place = unwrap(std::move(place), access);
    const auto container =
        place.file ? open_container(place.folder, *place.file, access) : std::nullopt;
    if (auto playable =
            as_playable(container ? container->root : place.folder, Evidence::any_file)) {
        return std::move(*playable);
    }
    throw InputError(path, "", "it is no longer a map or an adventure");
}

Playable Opener::find_playable(const std::string& path) const {
    const auto folder = bundled(path);
    return playable_at(folder ? Place{*folder} : find_place(*files, path, access));
}

OpenResult Opener::play(const Playable& playable, const std::optional<StoredFile>& save) const {
    try {
        const auto game = load_game(playable, options);
        return {.started = {.program = game->start(options, save), .path = playable.folder.path()},
                .recent = Recent::of(playable, game->save_folder())};
    } catch (const Unplayable& fault) {
        // The Mac's alert is the larger.
        const int most_told = playable.kind == Kind::adventure ? 2 : 1;
        return refusal(
            Recent::of(playable, {}),
            {.file = playable.folder.path(),
             .message = "it cannot be played." + in_brief(fault.errors(), most_told, "check")});
    } catch (const InputError& error) {
        return refusal(Recent::of(playable, {}), error.finding());
    }
}

/// Each machine tells of its own games.
OpenResult Opener::refusal(const Recent& game, const Finding& fault) const {
    if (may_need_password(fault)) {
        throw InputError(fault.file, fault.where, fault.message);
    }
    std::string message =
        (fault.file == game.path ? "" : game.name + " cannot be played.\n\n") + in_brief(fault);
    if (game.kind == item_kinds::adventure.name) {
        return {.started = {make_mac_alert(message, options.fonts.mac)}};
    }
    return {.complaint = std::move(message)};
}

/// Null if it was saved in none of them.
const Recent* Opener::owner_of(const StoredFile& save, const std::vector<Recent>& games) const {
    const auto found = std::ranges::find_if(games, [&](const Recent& game) {
        try {
            return load_game(find_playable(game.path), options)->is_own(save);
        } catch (const InputError&) {
            return false;
        }
    });
    return found != games.end() ? &*found : nullptr;
}

OpenResult Opener::resume(const GameInProgress& game) const {
    const Recent* const own = game.owners.size() > 1 ? owner_of(game.file, game.owners) : nullptr;
    const Recent& owner = own != nullptr ? *own : game.owners.front();
    try {
        return play(find_playable(owner.path), game.file);
    } catch (const InputError& error) {
        return refusal(owner, error.finding());
    }
}

OpenResult Opener::import_game(Kind kind, const Document& document) const {
    StoredFile save = as_save(document);
    // This throws if it is damaged, which would otherwise pass for its having no owner.
    progress_of(kind, save);
    std::vector<Recent> games = known_games;
    std::erase_if(games, [kind](const Recent& game) { return game.kind != name_of(kind); });
    const Recent* const owner = owner_of(save, games);
    if (owner == nullptr) {
        throw InputError(document.path, "",
                         fmt::format("it was saved in {} that has not been played here. Open that "
                                     "first, and then this again",
                                     describe(kind)));
    }
    const SaveFolder folder = load_game(find_playable(owner->path), options)->save_folder();
    return {.save = ImportedSave{folder, std::move(save), *owner}};
}

OpenResult running_editor(std::shared_ptr<EditorProgram> editor) {
    const auto saved_game = [editor] {
        return editor->has_saved() ? std::optional{editor->path()} : std::nullopt;
    };
    return {.started = {.program = std::move(editor), .saved_game = saved_game}};
}

OpenResult Opener::edit(const Place& place) const {
    if (place.file && text::lower_case(place.file->name).ends_with(".json")) {
        const std::string& name = place.file->name;
        const auto dungeon = mapmaker::read_dungeon(text::view_of(place.read()), place.path());
        return running_editor(edit_new_adventure(
            *files, vacant_path_for(*files, name.substr(0, name.rfind('.'))), options, &dungeon));
    }
    const Playable game = playable_at(place);
    if (game.kind == Kind::adventure) {
        return running_editor(edit_adventure(*files, game.folder, "", options));
    }
    return running_editor(edit_map(*files, game, "", options));
}

OpenResult Opener::edit_new(Kind kind, const std::string& name) const {
    if (kind == Kind::adventure) {
        return running_editor(
            edit_new_adventure(*files, to_host_name(Entry::folder(name)).text, options));
    }
    const Entry folder = Entry::folder(name.starts_with('!') ? name : '!' + name);
    return running_editor(edit_new_map(*files, to_host_name(folder).text, options));
}

} // namespace coverdisc::shell::launcher
