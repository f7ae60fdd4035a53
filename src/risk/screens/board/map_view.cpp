#include "risk/screens/board/map_view.hpp"

#include "acorn/colours.hpp"
#include "core/enclosing.hpp"
#include "roms-free/roms.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

namespace coverdisc::risk {
namespace {

namespace colours = acorn::colours;

bool is_target(const Marks& marks, Territory t) {
    return std::ranges::count(marks.targets, t) > 0;
}

bool is_on_stripe(Point p) {
    return (p.x + p.y) % 4 < 2;
}

/// Above the number, unless that would be above `top`.
void draw_crown(acorn::Painter& painter, Rect number, int top) {
    static const Art crown = roms::art("acorn/icons.txt").at("crown");
    const int above = number.y - crown.height() - 1;
    painter.art({number.centred(crown.size()).x, above < top ? number.bottom() + 1 : above}, crown,
                {{'#', colours::black}, {'w', colours::white}});
}

} // namespace

void MapView::show(Territory t) {
    constexpr int surroundings = 36;
    reveal(
        Rect::at(map_->survey.number_at[t], {2 * acorn::cell, acorn::cell}).inset(-surroundings));
}

void MapView::show(const Marks& marks) {
    if (marks.selected) {
        show(*marks.selected);
    }
    for (const Territory target : marks.targets) {
        show(target);
    }
}

void MapView::toggle_regions() {
    badges_ = badges_ ? std::nullopt : std::optional{RegionBadges{*map_}};
}

void MapView::toggle_routes() {
    routes_ = routes_ ? std::nullopt : std::optional{unseen_links(*map_)};
}

Rect MapView::number_box(Territory t, const Game& game) const {
    const Size size{acorn::text_width(std::to_string(game.units(t))), acorn::cell - 1};
    // A long number near the edge moves in, rather than lose a digit where no scrolling can reach.
    const Rect whole = enclosing(map_->picture.bounds(), window());
    return Rect::at(map_->survey.number_at[t], size).kept_inside(whole).moved(origin());
}

std::optional<Territory> MapView::territory_at(Point at, const Game& game) const {
    if (!area().contains(at)) {
        return std::nullopt;
    }
    const Territory land = map_->survey.land.value_or(at - origin(), nowhere);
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
    painter.clip(area());
    painter.fill(area(), colours::dark_grey);
    painter.outline(map_->picture.bounds().moved(origin()).inset(-1), colours::black);
    painter.sprite(origin(), map_->picture);
    painter.clip(acorn::screen_bounds);
}

void MapView::draw(acorn::Painter& painter, const Game& game, const Marks& marks) const {
    draw(painter);
    painter.clip(area());
    draw_land(painter, game, marks);
    if (marks.selected) {
        draw_outline(painter, *marks.selected);
    }
    if (marks.pointed && !marks.selected) {
        draw_neighbours(painter, game, *marks.pointed);
    }
    for (const Link& route : routes_.value_or(std::vector<Link>{})) {
        draw_route(painter, route);
    }
    if (game.phase() == Phase::claim && !claiming_badges_) {
        claiming_badges_.emplace(*map_);
    }
    if (const auto& badges = game.phase() == Phase::claim ? claiming_badges_ : badges_) {
        badges->draw(painter, origin(), game, roster_);
    }
    for (const Territory t : marks.lost) {
        const Rect number = number_box(t, game);
        const Rect frame{number.x - 3, number.y - 3, number.width + 6, number.height + 6};
        painter.outline(frame, colours::white);
        painter.outline(frame.inset(1), roster_[game.player()].colour);
    }
    for (const Territory capital : game.capitals()) {
        draw_crown(painter, number_box(capital, game), std::min(origin().y, area().y));
    }
    for (const Territory t : game.board().territories()) {
        if (game.owner(t) != nobody) {
            draw_number(painter, t, game, marks);
        }
    }
    if (marks.pointed) {
        const Rect box = number_box(*marks.pointed, game);
        const Rect frame{box.x - 1, box.y - 2, box.width + 2, box.height + 4};
        painter.outline(frame, colours::white);
        painter.outline(frame.inset(-1), colours::black);
    }
    painter.clip(acorn::screen_bounds);
}

acorn::Colour MapView::colour_at(Point at, Territory t, Player owner, const Marks& marks) const {
    const bool is_striped = is_target(marks, t) && is_on_stripe(at);
    if ((shows_regions() || owner == nobody) && t != marks.selected && !is_striped) {
        return colour_of_region(map_->board.region_of(t));
    }
    if (owner == nobody) {
        return colours::white;
    }
    const PlayerStyle& colours_of_player = roster_[owner];
    if (t == marks.selected || is_striped) {
        return is_striped ? colours_of_player.dark : colours_of_player.light;
    }
    return has_patterns_ && !is_target(marks, t) ? colours_of_player.patterned(at)
                                                 : colours_of_player.colour;
}

/// The floods were worked out when the map was loaded. FILL could not do them here, since it stops
/// at the edge of the screen and a territory may not.
void MapView::draw_land(acorn::Painter& painter, const Game& game, const Marks& marks) const {
    // Stripes and patterns all repeat within a tile.
    constexpr int side = 4;
    PerTerritory<std::array<acorn::ScreenByte, std::size_t{side} * side>> tiles{
        game.board().size()};
    for (const Territory t : game.board().territories()) {
        for_each_point({0, 0, side, side}, [&](Point p) {
            tiles[t][p.y * side + p.x] = to_byte(colour_at(p, t, game.owner(t), marks));
        });
    }

    const Grid<Territory>& land = map_->survey.land;
    const Rect shown = land.bounds().intersection(window());
    acorn::Pixels flooded{shown.size()};
    for_each_point(shown, [&](Point p) {
        const Territory t = land[p];
        flooded[p - shown.top_left()] =
            t == nowhere ? map_->picture[p] : tiles[t][p.y % side * side + p.x % side];
    });
    painter.sprite(origin() + shown.top_left(), flooded);
}

/// In black, over whatever border or sea it touches.
void MapView::draw_outline(acorn::Painter& painter, Territory t) const {
    const Grid<Territory>& land = map_->survey.land;
    for_each_point(land.bounds().intersection(window().inset(-1)), [&](Point p) {
        if (land[p] != t) {
            return;
        }
        for (const Point step : eight_ways) {
            if (land.value_or(p + step, t) == nowhere) {
                painter.dot(origin() + p + step, colours::black);
            }
        }
    });
}

/// A rim inside each, and a frame round its number, which leave its owner plain.
void MapView::draw_neighbours(acorn::Painter& painter, const Game& game, Territory t) const {
    PerTerritory<char> is_lit{game.board().size()};
    for (const Territory neighbour : game.board().neighbours(t)) {
        is_lit[neighbour] = 1;
    }
    const Grid<Territory>& land = map_->survey.land;
    for_each_point(land.bounds().intersection(window()), [&](Point p) {
        const Territory here = land[p];
        const auto is_outside = [&](Point step) { return land.value_or(p + step, here) != here; };
        if (here != nowhere && is_lit[here] != 0 && std::ranges::any_of(eight_ways, is_outside)) {
            const Player owner = game.owner(here);
            const bool is_pale =
                owner == nobody || colours::ink_on(roster_[owner].colour) == colours::black;
            const acorn::Colour on_pale =
                owner == nobody ? colours::dark_grey : roster_[owner].dark;
            painter.dot(origin() + p, is_pale ? on_pale : roster_[owner].light);
        }
    });
    for (const Territory neighbour : game.board().neighbours(t)) {
        const Player owner = game.owner(neighbour);
        const Rect box = number_box(neighbour, game);
        if (owner != nobody) {
            painter.outline({box.x - 2, box.y - 2, box.width + 4, box.height + 4},
                            colours::ink_on(roster_[owner].colour));
        }
    }
}

/// In black and white, so that it shows on any colour.
void MapView::draw_route(acorn::Painter& painter, Link route) const {
    const Point middle = origin() + Point{acorn::cell / 2, acorn::cell / 2};
    const Point from = middle + map_->survey.number_at[route.first];
    const Point way = middle + map_->survey.number_at[route.second] - from;
    const int length = std::max({1, std::abs(way.x), std::abs(way.y)});
    for (int along = 0; along <= length; ++along) {
        const Point at = from + Point{way.x * along / length, way.y * along / length};
        painter.dot(at, along % 4 < 2 ? colours::black : colours::white);
    }
}

Rect MapView::overview_in(Rect box) const {
    const auto [width, height] = map_->picture.size();
    const int across = std::clamp(width * box.height / height, 1, std::min(box.width, width));
    return box.centred({across, std::max(1, height * across / width)});
}

void MapView::draw_overview(acorn::Painter& painter, Rect box, const Game& game) const {
    const Rect small = overview_in(box);
    const int width = map_->picture.width();
    const int height = map_->picture.height();
    acorn::Pixels pixels{small.size()};
    const auto sampled = [&](Point p) {
        return Point{p.x * width / small.width, p.y * height / small.height};
    };
    for_each_point(pixels.bounds(), [&](Point p) {
        const Territory t = map_->survey.land[sampled(p)];
        // Most of a thin border falls between the samples.
        const auto is_other = [&](Point step) {
            const Territory beside = map_->survey.land.value_or(sampled(p + step), nowhere);
            return beside != nowhere && beside != t;
        };
        if (t == nowhere) {
            pixels[p] = map_->picture[sampled(p)];
        } else {
            const bool is_border = is_other({1, 0}) || is_other({0, 1});
            pixels[p] = to_byte(is_border ? colours::white : colour_at(p, t, game.owner(t), {}));
        }
    });
    painter.outline(small.inset(-1), colours::black);
    painter.sprite(small.top_left(), pixels);
    const auto shrunk = [&](Point p) {
        return small.top_left() + Point{p.x * small.width / width, p.y * small.height / height};
    };
    // Only the armies that matter have their numbers, or they would hide the land.
    for (const Territory t : game.board().territories()) {
        if (game.units(t) > 1) {
            const std::string number = std::to_string(game.units(t));
            const Point middle =
                shrunk(map_->survey.number_at[t] + Point{acorn::cell / 2, acorn::cell / 2});
            const Rect label = Rect::at(middle, {})
                                   .centred({acorn::text_width(number), acorn::cell})
                                   .kept_inside(small);
            const acorn::Colour ground = roster_[game.owner(t)].colour;
            for (const Point step : eight_ways) {
                painter.text(label.top_left() + step, number, ground);
            }
            painter.text(label.top_left(), number, colours::ink_on(ground));
        }
    }
    const Rect seen = window().intersection(map_->picture.bounds());
    const Point corner = shrunk(seen.top_left());
    const Point size = shrunk({seen.right(), seen.bottom()}) - corner;
    painter.outline({corner.x, corner.y, size.x, size.y}, colours::white);
    painter.outline(Rect{corner.x, corner.y, size.x, size.y}.inset(-1), colours::black);
}

/// A halo of the owner's colour keeps a number readable over stripes, borders and sea.
void MapView::draw_number(acorn::Painter& painter, Territory t, const Game& game,
                          const Marks& marks) const {
    const Rect box = number_box(t, game);
    const std::string number = std::to_string(game.units(t));
    const PlayerStyle& colours_of_player = roster_[game.owner(t)];
    const bool is_marked = t == marks.selected || is_target(marks, t);
    const acorn::Colour marked_ground = t == marks.selected ? colours::black : colours::white;
    const acorn::Colour ground = is_marked ? marked_ground : colours_of_player.colour;
    if (is_marked || has_patterns_ || shows_regions()) {
        painter.fill({box.x, box.y - 1, box.width, box.height + 2}, ground);
    }
    for (const Point step : eight_ways) {
        painter.text(box.top_left() + step, number, ground);
    }
    painter.text(box.top_left(), number, colours::ink_on(ground));
}

} // namespace coverdisc::risk
