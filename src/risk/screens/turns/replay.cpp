#include "risk/screens/turns/replay.hpp"

#include <algorithm>

namespace coverdisc::risk {

Replay::Replay(const Map& map, const Match& match, MapView& view)
    : record_(&match.record()), view_(&view), deeds_(deeds_of(map, match.record())),
      game_(opening(map.board, match.record())) {
    show(match.is_over() ? 0 : last());
}

Scene Replay::scene() const {
    return shown_ == 0 ? Scene{"Step with ⇦ ⇨, or by turns with « »"} : deeds_[shown_ - 1].scene;
}

int Replay::end_of_turn(int direction) const {
    int deeds = shown_ + direction;
    while (deeds > 0 && deeds < last() && !deeds_[deeds].opens_turn) {
        deeds += direction;
    }
    return deeds;
}

/// A step cannot be taken back, but playing even a long game again is quicker than drawing it.
void Replay::show(int deeds) {
    shown_ = std::clamp(deeds, 0, last());
    game_ = opening(game_.board(), *record_);
    for (const Step& step :
         std::span{record_->steps}.first(shown_ == 0 ? 0 : deeds_[shown_ - 1].steps)) {
        game_.apply(step);
    }
    view_->show(scene().marks);
}

void Replay::add_controls(panel::Row& row, const ui::Action& done) {
    const auto offer = [&](const char* label, KeyCode key, int deeds) {
        row.button(label, Key{key}, [this, deeds] { show(deeds); });
    };
    offer("«", KeyCode::up, end_of_turn(-1));
    offer("⇦", KeyCode::left, shown_ - 1);
    row.add(ui::Slider{row.take(74), 0, last(), shown_, [this](int deeds) { show(deeds); }});
    offer("⇨", KeyCode::right, shown_ + 1);
    offer("»", KeyCode::down, end_of_turn(1));
    row.button("Done", Key::typing('d'), done);
}

} // namespace coverdisc::risk
