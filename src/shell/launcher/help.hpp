#pragma once

#include "acorn/help_book.hpp"

namespace coverdisc::shell::launcher {

inline std::vector<acorn::HelpPage> help_pages() {
    return {
        {"Welcome", "Three programs from old cover discs:\n\n"
                    "!Risk is a game of conquest for two to six, on any of the maps.\n\n"
                    "AdVent plays text adventures. Primer is a short one to learn on.\n\n"
                    "MapMaker digs dungeons.\n\n"
                    "Double-click an icon to start. Quit from a program's menu, or press Ctrl+Q, "
                    "to come back here. Games save themselves as you play."},
        {"Your own files",
         "Click Open to look through this computer, or drop something on the window. Disc images "
         "and archives open like folders, and nothing in them is changed.\n\n"
         "Maps and adventures play, and pictures and text are shown.\n\n"
         "The right button, or F10, has a menu for the chosen icon. Use it to see a game's own "
         "files."},
        {"Keys", "Arrows, Tab   Choose an icon\n"
                 "A letter      Go to a name\n"
                 "Return        Open it\n"
                 "Shift+Return  Look inside it\n"
                 "Delete        Take it off the list\n"
                 "Backspace     The folder above\n"
                 "Escape        Close the folder\n\n"
                 "Ctrl+O        Open\n"
                 "Ctrl+E        Edit the chosen map\n"
                 "Ctrl+N        Draw a new map\n"
                 "Ctrl+V        Open a copied path\n"
                 "Ctrl+P        An archive's password\n"
                 "F2            Settings\n"
                 "F10           The menu\n"
                 "F11           Full screen\n"
                 "F12           Screenshot\n"
                 "Ctrl+Q        Quit"}};
}

} // namespace coverdisc::shell::launcher
