#pragma once

#include "shell/launcher/icons.hpp"
#include "ui/menu.hpp"

#include <array>
#include <functional>
#include <string>
#include <vector>

namespace coverdisc::shell::launcher {

/// A sort of thing that has an icon.
struct Sort {
    std::string_view name; ///< Of its stock icon, and as a script's `state` gives it.
    std::string_view description;
    std::string_view verb; ///< What opening it does.
};

namespace sorts {

inline constexpr Sort map{"risk-map", "A !Risk map", "play"};
inline constexpr Sort adventure{"adventure", "An adventure", "play"};
inline constexpr Sort game{"game", "A game", "carry on"};
inline constexpr Sort dungeon{"dungeon", "A dungeon", "open"};
inline constexpr Sort folder{"folder", "A folder", "open"};
inline constexpr Sort disc{"disc", "A disc image", "open"};
inline constexpr Sort archive{"archive", "An archive", "open"};
inline constexpr Sort picture{"picture", "A picture", "view"};
inline constexpr Sort text{"text", "Text", "read"};
inline constexpr Sort font{"font", "A font", "use it"};
inline constexpr Sort file{"file", "A file", "try it"};

inline constexpr std::array all{&map,     &adventure, &dungeon, &folder, &disc,
                                &archive, &picture,   &text,    &font,   &file};

} // namespace sorts

/// An icon in a window, and what can be done with it.
struct Item {
    std::string name;
    std::string note;    ///< Under the name.
    std::string heading; ///< Says more than the name has room for.
    Sort sort = sorts::file;
    Icon icon; ///< Without one, it has its sort's.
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
