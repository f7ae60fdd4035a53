#pragma once

#include <string>

namespace coverdisc::shell::launcher {

inline std::string help_text(bool may_quit) {
    const std::string text = R"(Three programs from old cover discs:

  !Risk is a game of conquest for two to six, on any of the maps.
  AdVent plays text adventures. Primer is a short one to learn on.
  MapMaker digs dungeons.

Double-click an icon to start. Quit from a program's menu, or press
Ctrl+Q, to come back here. Games save themselves as you play.

Your own files

  Click Open, or drop something on the window. Disc images and
  archives open like folders, and nothing in them is changed. Maps
  and adventures play, saved games carry on, and pictures and text
  are shown. The menu's Save as makes copies in today's formats.

The mouse

  Left    Select   Chooses an icon. A double click opens it.
  Middle  Menu     So does a long press, F10, or the right button
                   where there is no icon.
  Right   Adjust   Adds to the selection, and keeps a menu open.

Keys

  Arrows, Tab    Choose an icon        Ctrl+O  Open
  A letter       Go to a name          Ctrl+E  Edit the chosen game
  Return         Open it               Ctrl+N  Draw a new map
  Shift+Return   Look inside it        Ctrl+V  Open a copied path
  Delete         Take it off the list  Ctrl+P  An archive's password
  Backspace      The folder above      Ctrl+I  Info
  Escape, F4     Close the window      Ctrl+F  Find games
  F6             The next window       F2      Settings
  F7             Toggle its size       F3      Save as
  F8             Put it at the back    F10     The menu
  Ctrl+arrow     Move it               F11     Full screen
  and Shift      Resize it             F12     Screenshot
)";
    return text + (may_quit ? "  Ctrl+Q         Quit\n"
                            : "\n  Where the browser keeps a key, use Alt in place of Ctrl.\n");
}

} // namespace coverdisc::shell::launcher
