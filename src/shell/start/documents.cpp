#include "shell/start/documents.hpp"

#include "formats/base/text.hpp"
#include "mapmaker/json.hpp"
#include "shell/viewer/program.hpp"

#include <utility>

namespace coverdisc::shell {

std::shared_ptr<Program> start_mapmaker(mapmaker::DemoOptions demo, const StartOptions& options) {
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
        return start_mapmaker(std::move(demo), options);
    }
    if (auto viewable = make_viewable(document)) {
        return make_viewer(std::move(*viewable), options.fonts);
    }
    return nullptr;
}

} // namespace coverdisc::shell
