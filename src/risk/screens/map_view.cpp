#include "risk/screens/map_view.hpp"

#include "acorn/colours.hpp"
#include "risk/screens/liveries.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace coverdisc::risk {
namespace {

namespace colours = acorn::colours;

/// Where a sprite may start along one axis: centred if it fits, and otherwise leaving no gap.
int settle(int start, int length, int view_start, int view_length) {
    const int slack = view_length - length;
    return slack >= 0 ? view_start + slack / 2 : std::clamp(start, view_start + slack, view_start);
}

bool is_target(const Marks& marks, Territory t) {
    return std::ranges::count(marks.targets, t) > 0;
}

bool is_on_stripe(Point p) {
    return (p.x + p.y) % 4 < 2;
}

} // namespace

MapView::MapView(const Map& map, Rect viewport)
    : map_(&map), viewport_(viewport), origin_(settled(viewport.top_left())) {}

void MapView::set_viewport(Rect viewport) {
    viewport_ = viewport;
    origin_ = settled(origin_);
}

Point MapView::settled(Point origin) const {
    return {settle(origin.x, map_->picture.width(), viewport_.x, viewport_.width),
            settle(origin.y, map_->picture.height(), viewport_.y, viewport_.height)};
}

void MapView::scroll(Point by) {
    origin_ = settled(origin_ - by);
}

bool MapView::can_scroll(Point direction) const {
    return settled(origin_ - direction) != origin_;
}

void MapView::reveal(Territory t) {
    constexpr int surroundings = 36;
    const Rect wanted =
        Rect::at(origin_ + map_->survey.number_at[t], {2 * acorn::cell, acorn::cell})
            .inset(-surroundings);
    scroll(wanted.top_left() - wanted.kept_inside(viewport_).top_left());
}

Rect MapView::number_box(Territory t, const Game& game) const {
    const Size size{acorn::text_width(std::to_string(game.units(t))), acorn::cell - 1};
    // A long number near the edge moves in, rather than lose a digit where no scrolling can reach.
    const Size whole{std::max(map_->picture.width(), viewport_.width),
                     std::max(map_->picture.height(), viewport_.height)};
    const Point corner{std::min(origin_.x, viewport_.x), std::min(origin_.y, viewport_.y)};
    return Rect::at(origin_ + map_->survey.number_at[t], size).kept_inside(Rect::at(corner, whole));
}

std::optional<Territory> MapView::territory_at(Point at, const Game& game) const {
    if (!viewport_.contains(at)) {
        return std::nullopt;
    }
    const Territory land = map_->survey.land.value_or(at - origin_, nowhere);
    if (land != nowhere && number_box(land, game).contains(at)) {
        return land;
    }
    for (const Territory t : game.board().territories()) {
        if (number_box(t, game).contains(at)) {
            return t;
        }
    }
    return land == nowhere ? std::nullopt : std::optional{land};
}

Territory MapView::next_towards(Territory from, Point direction) const {
    Territory nearest = from;
    std::optional<int> least;
    for (const Territory t : map_->board.territories()) {
        const Point offset = map_->survey.number_at[t] - map_->survey.number_at[from];
        const int along = offset.x * direction.x + offset.y * direction.y;
        const int across = std::abs(offset.x * direction.y - offset.y * direction.x);
        const int cost = along + 2 * across;
        if (2 * along > across && (!least || cost < *least)) {
            least = cost;
            nearest = t;
        }
    }
    return nearest;
}

void MapView::draw(acorn::Painter& painter) const {
    painter.clip(viewport_);
    painter.fill(viewport_, colours::dark_grey);
    painter.outline(map_->picture.bounds().moved(origin_).inset(-1), colours::black);
    painter.sprite(origin_, map_->picture);
    painter.clip(acorn::screen_bounds);
}

void MapView::draw(acorn::Painter& painter, const Game& game, const Marks& marks) const {
    draw(painter);
    painter.clip(viewport_);
    draw_land(painter, game, marks);
    if (marks.selected) {
        draw_outline(painter, *marks.selected);
    }
    for (const Territory t : game.board().territories()) {
        draw_number(painter, t, game, marks);
    }
    if (marks.pointed) {
        const Rect box = number_box(*marks.pointed, game);
        const Rect frame{box.x - 1, box.y - 2, box.width + 2, box.height + 4};
        painter.outline(frame, colours::white);
        painter.outline(frame.inset(-1), colours::black);
    }
    painter.clip(acorn::screen_bounds);
}

/// The floods were worked out when the map was loaded. FILL could not do them here, since it stops
/// at the edge of the screen and a territory may not.
void MapView::draw_land(acorn::Painter& painter, const Game& game, const Marks& marks) const {
    struct Paint {
        acorn::ScreenByte plain{};
        acorn::ScreenByte stripe{};
    };
    PerTerritory<Paint> paints{game.board().size()};
    for (const Territory t : game.board().territories()) {
        const Livery& livery = liveries[game.owner(t)];
        const acorn::Colour plain = t == marks.selected ? livery.light : livery.colour;
        paints[t] = {to_byte(plain), to_byte(is_target(marks, t) ? livery.dark : plain)};
    }

    const Grid<Territory>& land = map_->survey.land;

    const Rect shown = land.bounds().intersection(viewport_.moved(origin_ * -1));
    acorn::Pixels flooded{shown.size()};
    for_each_point(shown, [&](Point p) {
        const Territory t = land[p];
        flooded[p - shown.top_left()] = t == nowhere      ? map_->picture[p]
                                        : is_on_stripe(p) ? paints[t].stripe
                                                          : paints[t].plain;
    });
    painter.sprite(origin_ + shown.top_left(), flooded);
}

/// In black, over whatever border or sea it touches.
void MapView::draw_outline(acorn::Painter& painter, Territory t) const {
    const Grid<Territory>& land = map_->survey.land;
    for_each_point(land.bounds().intersection(viewport_.moved(origin_ * -1).inset(-1)),
                   [&](Point p) {
                       if (land[p] != t) {
                           return;
                       }
                       for (const Point step : eight_ways) {
                           if (land.value_or(p + step, t) == nowhere) {
                               painter.dot(origin_ + p + step, colours::black);
                           }
                       }
                   });
}

/// A halo of the owner's colour keeps a number readable over stripes, borders and sea.
void MapView::draw_number(acorn::Painter& painter, Territory t, const Game& game,
                          const Marks& marks) const {
    const Rect box = number_box(t, game);
    const std::string number = std::to_string(game.units(t));
    const Livery& livery = liveries[game.owner(t)];
    const bool is_marked = t == marks.selected || is_target(marks, t);
    const acorn::Colour ground = t == marks.selected ? colours::black
                                 : is_marked         ? colours::white
                                                     : livery.colour;
    if (is_marked) {
        painter.fill({box.x, box.y - 1, box.width, box.height + 2}, ground);
    }
    for (const Point step : eight_ways) {
        painter.text(box.top_left() + step, number, ground);
    }
    painter.text(box.top_left(), number, colours::ink_on(ground));
}

} // namespace coverdisc::risk
