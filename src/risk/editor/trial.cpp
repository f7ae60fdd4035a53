#include "risk/editor/trial.hpp"

#include "acorn/look.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk::editor {
namespace {

constexpr Rect button{acorn::screen_size.width - 62, 0, 62, 11};

} // namespace

Trial::Trial(Map map, const Options& options)
    : game_(make_program(std::move(map), options)), font_(options.font) {
    way_back_.show({ui::Button{button, "F5 Edit", [this] { is_over_ = true; }}});
}

Effects Trial::step(const Event& event) {
    const std::optional<Key> key = shortcut_in(event);
    if (key == Key{KeyCode::f5}) {
        is_over_ = true;
        return {};
    }
    if (const ui::Response action = key ? std::nullopt : way_back_.handle(event)) {
        (*action)();
        return {};
    }
    Effects effects = game_->step(event);
    const auto is_save = [](const Effect& effect) {
        return std::holds_alternative<effect::Store>(effect);
    };
    if (const auto save = std::ranges::find_if(effects, is_save); save != effects.end()) {
        const effect::Store& request = std::get<effect::Store>(*save);
        return game_->step(
            event::Stored{request.name, request.tag,
                          "It is only a trial. To save the map, go back to the editor with F5."});
    }
    is_over_ = std::erase_if(effects, [](const Effect& effect) {
                   return std::holds_alternative<effect::Quit>(effect);
               }) > 0;
    return effects;
}

Image Trial::picture() const {
    acorn::Screen screen{font_};
    acorn::Painter painter{screen};
    draw_form(painter, way_back_);
    const Image overlay = screen.picture();
    Image picture = game_->picture();
    for_each_point(button, [&](Point p) { picture[p] = overlay[p]; });
    return picture;
}

} // namespace coverdisc::risk::editor
