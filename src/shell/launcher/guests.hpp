// Starting the programs that the launcher hands its screen to.
#pragma once

#include "advent/world/adventure.hpp"
#include "core/program.hpp"
#include "shell/open/document.hpp"
#include "shell/open/fonts.hpp"
#include "shell/open/playables.hpp"

#include <memory>

namespace coverdisc::shell::launcher {

struct Guest {
    /// Declared first, so that it outlives the program.
    std::unique_ptr<const advent::Adventure> adventure;
    std::unique_ptr<Program> program;
    /// For a game.
    Shelf shelf;
    bool is_mapmaker = false;
};

struct GuestOptions {
    std::uint64_t seed = 0;
    bool autosave = true;
    bool is_mapmaker_on_mac = true;
    MachineFonts fonts;
};

/// Each throws InputError.
Guest start_game(const Playable& playable, const std::optional<StoredFile>& save,
                 const GuestOptions& options);
Guest start_mapmaker(const std::optional<Document>& saved, const GuestOptions& options);
Guest start_viewer(const Document& document, const GuestOptions& options);

/// Whether `save` was made in just this map or adventure, and not in another of the same name.
bool is_saved_from(const Playable& playable, const StoredFile& save);

/// The Mac's desktop with a stop alert on it, until that is dismissed.
Guest start_mac_alert(const std::string& message, const GuestOptions& options);

/// For an alert, which has no room for a whole path.
std::string in_brief(const Finding& finding);

} // namespace coverdisc::shell::launcher
