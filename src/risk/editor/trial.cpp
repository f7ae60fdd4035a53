#include "risk/editor/trial.hpp"

#include "risk/risk_program.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk::editor {
namespace {

constexpr Rect edit_button{acorn::screen_size.width - 62, 0, 62, 11};
constexpr Key way_back{KeyCode::f5};

} // namespace

Trial::Trial(Map map, const Options& options)
    : game_(std::make_unique<RiskProgram>(
          std::move(map), options,
          ui::Widgets{ui::Button{edit_button, "F5 Edit", [this] { is_over_ = true; }, way_back}})) {
}

Effects Trial::step(const Event& event) {
    if (shortcut_in(event) == way_back) {
        is_over_ = true;
        return {};
    }
    Effects effects = game_->step(event);
    const auto is_save = [](const Effect& effect) {
        const auto* write = std::get_if<effect::Write>(&effect);
        return write != nullptr && write->folder.area == StorageFolder::Area::data;
    };
    if (const auto save = std::ranges::find_if(effects, is_save); save != effects.end()) {
        const event::WriteDone refusal{
            .id = std::get<effect::Write>(*save).id,
            .error = "It is only a trial. To save the map, go back to the editor with F5."};
        effects.erase(save);
        std::ranges::move(game_->step(refusal), std::back_inserter(effects));
    }
    const auto is_quit = [](const Effect& effect) {
        return std::holds_alternative<effect::Quit>(effect);
    };
    if (std::erase_if(effects, is_quit) > 0) {
        is_over_ = true;
    }
    return effects;
}

} // namespace coverdisc::risk::editor
