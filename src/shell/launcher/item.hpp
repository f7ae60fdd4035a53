#pragma once

#include "shell/launcher/icons.hpp"
#include "ui/menu.hpp"

#include <array>
#include <functional>
#include <string>
#include <vector>

namespace coverdisc::shell::launcher {

/// A kind of thing that has an icon.
struct ItemKind {
    std::string_view name; ///< Of its stock icon, and as a script's `state` gives it.
    std::string_view description;
    std::string_view verb; ///< What opening it does.
};

namespace item_kinds {

inline constexpr ItemKind map{"risk-map", "A !Risk map", "play"};
inline constexpr ItemKind adventure{"adventure", "An adventure", "play"};
inline constexpr ItemKind game{"game", "A game", "carry on"};
inline constexpr ItemKind dungeon{"dungeon", "A dungeon", "open"};
inline constexpr ItemKind folder{"folder", "A folder", "open"};
inline constexpr ItemKind disc{"disc", "A disc image", "open"};
inline constexpr ItemKind archive{"archive", "An archive", "open"};
inline constexpr ItemKind picture{"picture", "A picture", "view"};
inline constexpr ItemKind text{"text", "Text", "read"};
inline constexpr ItemKind font{"font", "A font", "use it"};
inline constexpr ItemKind file{"file", "A file", "try it"};

inline constexpr std::array all{&map,     &adventure, &dungeon, &folder, &disc,
                                &archive, &picture,   &text,    &font,   &file};

} // namespace item_kinds

/// An icon in a window, and what can be done with it.
struct Item {
    std::string name;
    std::string note;    ///< Under the name.
    std::string heading; ///< Says more than the name has room for.
    ItemKind kind = item_kinds::file;
    Icon icon; ///< Without one, it has its kind's.
    ui::Action open;
    ui::Action look_inside;
    ui::Action edit;
    ui::Action use_fonts;
    ui::Action forget;
    /// Finds out the rest, when it first comes into view.
    std::function<void(Item&)> examine;
};

using Items = std::vector<Item>;

} // namespace coverdisc::shell::launcher
