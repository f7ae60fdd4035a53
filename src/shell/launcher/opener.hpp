#pragma once

#include "core/editor_program.hpp"
#include "core/program.hpp"
#include "shell/finder/program.hpp"
#include "shell/launcher/directory.hpp"
#include "shell/launcher/document_windows.hpp"
#include "shell/launcher/games.hpp"
#include "shell/start/start_options.hpp"

namespace coverdisc::shell::launcher {

struct StartedProgram {
    std::shared_ptr<Program> program;
    /// Whether a JSON file that is dropped is for it, and not for the launcher.
    bool takes_json = false;
    /// What a link opens so as to start it again. Empty if the program says, or nothing would.
    std::string path;
    /// For when it has closed, and all that it saves is saved: the path of the game that it made.
    std::function<std::optional<std::string>()> saved_game;
};

/// A saved game or dungeon from elsewhere, which is to be kept with the user's own.
struct ImportedSave {
    SaveFolder folder;
    StoredFile file;
    /// For a game, which carries on once it has been stored.
    std::optional<Recent> owner;
};

struct FontOffer {
    std::string path;
    std::string message;
};

/// What the desktop is to do about something that has been opened. Any part may be absent.
struct OpenResult {
    std::optional<Listing> listing;
    std::shared_ptr<DocumentWindow> document;
    StartedProgram started;
    std::optional<Recent> recent;
    /// For the icon bar.
    std::optional<Item> drive;
    std::optional<ImportedSave> save;
    /// A file that is there for the sake of its fonts.
    std::optional<Place> font_file;
    /// Fonts that something has besides.
    std::optional<FontOffer> font_offer;
    /// Why it cannot be opened.
    std::string complaint;
    /// What had to be assumed, or left out.
    std::string warning;
};

/// Does the slow part of opening things, and touches nothing of the desktop's, so that it can work
/// outside a step. Everything throws InputError.
struct Opener {
    const FileSystem* files = nullptr;
    Access access;
    StartOptions options;
    /// The maps and adventures that a saved game may be for.
    std::vector<Recent> known_games;
    /// Is called in a step, for a game that the Finder starts.
    finder::OnPlay on_play;

    /// As a double click does. `from` is the directory that it is in, or null.
    OpenResult open(const Place& place, const DirectoryPointer& from = nullptr) const;
    OpenResult open(const Item& item, const DirectoryPointer& from) const;
    OpenResult open_dropped(const Place& place) const;
    /// Lists even a folder that is a game.
    OpenResult look_inside(const Place& place, const DirectoryPointer& from = nullptr) const;
    /// In the viewer, which has the whole screen.
    OpenResult view(const Place& place) const;
    OpenResult open_in_finder(const Directory& directory) const;
    OpenResult find_games(const DirectoryPointer& within) const;

    OpenResult play(const Playable& playable, const std::optional<StoredFile>& save = {}) const;
    OpenResult resume(const GameInProgress& game) const;
    /// A map or an adventure; or a dungeon, to make an adventure of.
    OpenResult edit(const Place& place) const;
    OpenResult edit_new(Kind kind, const std::string& name) const;

    /// Its folder, or the archive that its files lie loose in.
    Playable playable_at(Place place) const;
    Playable find_playable(const std::string& path) const;

private:
    OpenResult open_file(const Place& place) const;
    OpenResult show(const Document& document, const Place& place) const;
    OpenResult start(const Document& document) const;
    OpenResult import_game(Kind kind, const Document& document) const;
    OpenResult refusal(const Recent& game, const Finding& fault) const;
    const Recent* owner_of(const StoredFile& save, const std::vector<Recent>& games) const;
};

/// A game that has been saved joins the recent things, which is where the user will look for it.
OpenResult running_editor(std::shared_ptr<EditorProgram> editor);

} // namespace coverdisc::shell::launcher
