#include "risk/preferences.hpp"

#include "core/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace coverdisc::risk {
namespace {

constexpr SaveFormat format{"coverdisc risk settings", 1};
constexpr std::array paces{"slow", "medium", "fast"};
constexpr std::array switches{"off", "on"};

auto choice(const SaveFile& file, const std::string& key, std::span<const char* const> names) {
    const auto found = std::ranges::find(names, file.text(key));
    if (found == names.end()) {
        file.fail(key, fmt::format("this must be one of {}", fmt::join(names, ", ")));
    }
    return found - names.begin();
}

} // namespace

std::string write_preferences(const Preferences& preferences) {
    SaveFile file{format};
    file.set("pace", paces[static_cast<std::size_t>(preferences.pace)]);
    file.set("patterns", switches[preferences.patterns ? 1 : 0]);
    file.set("sound", switches[preferences.sound ? 1 : 0]);
    return file.write();
}

Preferences read_preferences(const StoredFile& file) {
    const SaveFile saved{format, file};
    return {.pace = static_cast<Pace>(choice(saved, "pace", paces)),
            .patterns = choice(saved, "patterns", switches) == 1,
            .sound = choice(saved, "sound", switches) == 1};
}

} // namespace coverdisc::risk
