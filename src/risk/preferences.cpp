#include "risk/preferences.hpp"

#include "storage/settings_file.hpp"

#include <array>

namespace coverdisc::risk {
namespace {

constexpr JsonFormat format{"coverdisc risk settings", 1};
constexpr std::array paces{"slow", "medium", "fast"};

} // namespace

Preferences Preferences::read(const StoredFile& file) {
    const SettingsFile given{format, file};
    const Preferences usual;
    return {.pace = static_cast<Pace>(given.one_of("pace", paces, static_cast<int>(usual.pace))),
            .patterns = given.is_on("patterns", usual.patterns),
            .sound = given.is_on("sound", usual.sound)};
}

std::string Preferences::write(const StoredFile& file) const {
    SettingsFile kept{format, file};
    kept.set("pace", paces[static_cast<std::size_t>(pace)]);
    kept.turn("patterns", patterns);
    kept.turn("sound", sound);
    return kept.write();
}

} // namespace coverdisc::risk
