#pragma once

#include "shell/launcher/icon_windows.hpp"
#include "shell/open/file_system.hpp"
#include "shell/open/playables.hpp"

namespace coverdisc::shell::launcher {

/// Browses folders, discs and archives alike, in the filer window.
class Filer {
public:
    struct Actions {
        /// Runs some work that reads files, and tells the user of any fault.
        std::function<void(const ui::Action&)> attempt;
        std::function<void(const Place&)> open;
        std::function<void(const Playable&)> play;
        std::function<void(const Playable&)> edit;
        std::function<void(const Place&)> use_fonts;
    };

    /// The windows, `files` and `access` must outlive it.
    Filer(IconWindows& windows, const FileSystem& files, const Access& access, Actions actions)
        : windows_(&windows), files_(&files), access_(&access), actions_(std::move(actions)) {}

    /// False if it is a file with no folders inside. Throws InputError.
    bool show(const Place& place);
    /// Opens afresh whatever is being shown, if anything. Throws InputError.
    void read_again();
    /// Until the window is closed, a double click on a file takes its fonts.
    void pick_fonts() { is_picking_fonts_ = true; }
    bool is_picking_fonts() const { return is_picking_fonts_; }
    void close();

    /// The last folder of this computer's that was shown; empty if none has been.
    const std::string& last_folder() const { return last_folder_; }

private:
    struct Folder {
        Place place;
        /// The hybrid CD-ROM that this is the Mac side of.
        std::optional<Place> hybrid;
    };

    static std::optional<Folder> as_folder(const Place& place, const Access& access);
    void enter(Folder folder);
    void go_up();
    void list(const std::string& came_from);
    Item item_for(const Place& parent, const Entry& entry);
    Items extra_items(const Folder& folder);
    ui::Action attempting(ui::Action work) const;

    IconWindows* windows_;
    const FileSystem* files_;
    const Access* access_;
    Actions actions_;
    /// The way down, so that going up does not unpack anything again.
    std::vector<Folder> trail_;
    std::string last_folder_;
    bool is_picking_fonts_ = false;
};

} // namespace coverdisc::shell::launcher
