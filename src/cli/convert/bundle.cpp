#include "cli/convert/bundle.hpp"

#include "cli/common.hpp"
#include "cli/game_folder.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/host_names.hpp"
#include "host/posix/temporary_file.hpp"
#include "shell/convert/map_bundle.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace coverdisc::cli {

namespace fs = std::filesystem;

Files bundle_files(const Volume& map, const std::string& output, bool is_folder) {
    const std::string name = map.name().substr(map.name().starts_with('!') ? 1 : 0);
    const fs::path given = is_folder
                               ? output / fs::path{to_host_name(Entry::file(name)).text + ".json"}
                               : fs::path{output};
    const auto ending_in = [&](const std::string& ending) {
        return text::equal_ignoring_case(given.extension().string(), ending)
                   ? given
                   : fs::path{given}.replace_extension(ending);
    };
    shell::MapBundle bundle = shell::bundle_map(map, ending_in(".png").filename().string());
    return {{ending_in(".png").string(), std::move(bundle.png)},
            {ending_in(".json").string(), std::move(bundle.json)}};
}

std::optional<Place> find_bundle(const Place& place) {
    const auto is_bundle = [&](const Entry& entry) {
        // It may be a whole CD-ROM, so its start is looked at first.
        const Source source = entry.is_folder ? Source{} : place.folder.data(entry);
        return std::ranges::count(source.clip({0, 16}).read(), '{') > 0 &&
               shell::is_map_bundle(source.read());
    };
    std::vector<Entry> found;
    if (!place.file) {
        for (const Entry& entry : place.folder.entries()) {
            if (text::lower_case(entry.name).ends_with(".json") && is_bundle(entry)) {
                found.push_back(entry);
            }
        }
    } else if (is_bundle(*place.file)) {
        found.push_back(*place.file);
    } else if (const auto json = place.folder.find(
                   fs::path{place.file->name}.replace_extension(".json").string());
               json && is_bundle(*json) &&
               shell::picture_of_bundle(place.folder.read(*json), place.folder.path_of(*json)) ==
                   place.file->name) {
        found.push_back(*json);
    }
    return found.size() == 1 ? std::optional{Place{place.folder, found.front()}} : std::nullopt;
}

void write_map_directory(const Place& bundle, const ConvertOptions& options) {
    const shell::MapDirectory map =
        shell::unbundle_map(bundle.read(), bundle.path(), bundle.folder);
    write_game_folder(options.output, map.files, options.force);
    for (const auto& [path, modified] : map.dates) {
        host::set_date(fs::path{options.output} / path, modified);
    }
    print_line("Wrote " + options.output + " from " + bundle.path() + " and its picture");
}

} // namespace coverdisc::cli
