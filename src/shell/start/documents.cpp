#include "shell/start/documents.hpp"

#include "formats/base/text.hpp"
#include "mapmaker/json.hpp"
#include "shell/convert/new_container.hpp"
#include "shell/dungeon_games/adventure.hpp"
#include "shell/dungeon_games/risk_map.hpp"
#include "shell/viewer/program.hpp"

#include <utility>

namespace coverdisc::shell {
namespace {

Bytes zipped_adventure(const mapmaker::Dungeon& dungeon, const std::string& name,
                       const mapmaker::ExportOptions& options) {
    const Files files = dungeon_as_adventure(dungeon, options.levels, name, *options.tables);
    return make_container(files, name, ContainerKind::zip, {}).bytes;
}

Bytes zipped_map(const mapmaker::Dungeon& dungeon, const std::string& name,
                 const mapmaker::ExportOptions& /*options*/) {
    return make_container(dungeon_as_risk_map(dungeon, name), '!' + name, ContainerKind::zip, {})
        .bytes;
}

} // namespace

std::shared_ptr<Program> start_mapmaker(mapmaker::DemoOptions demo, const StartOptions& options) {
    demo.folders = options.files != nullptr ? options.files->user_folders() : UserFolders{};
    demo.games = {{"AdVent adventure", " adventure", zipped_adventure},
                  {"!Risk map", " map", zipped_map}};
    if (options.is_mapmaker_on_mac) {
        return make_mac_demo(std::move(demo), options.fonts.mac);
    }
    return make_acorn_demo(std::move(demo), options.fonts.acorn);
}

std::shared_ptr<Program> start_document(const Document& document, const StartOptions& options) {
    if (document.kind == Document::Kind::dungeon) {
        mapmaker::DemoOptions demo;
        demo.saved = mapmaker::read_dungeon(text::view_of(document.bytes), document.path);
        demo.settings = demo.saved->settings;
        demo.name = mapmaker::name_for_map(document.path);
        return start_mapmaker(std::move(demo), options);
    }
    if (auto viewable = make_viewable(document)) {
        return make_viewer(std::move(*viewable), options.fonts);
    }
    return nullptr;
}

} // namespace coverdisc::shell
