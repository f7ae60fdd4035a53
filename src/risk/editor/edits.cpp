#include "risk/editor/edits.hpp"

#include "risk/making/atlas_style.hpp"
#include "risk/making/contacts.hpp"
#include "risk/making/numbers.hpp"
#include "risk/making/routes.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk::editor {
namespace {

/// `stem` and the first number that makes it new.
template <class Named>
std::string fresh_name(std::string_view stem, const std::vector<Named>& all) {
    for (std::size_t number = all.size() + 1;; ++number) {
        std::string name = fmt::format("{} {}", stem, number);
        if (std::ranges::count(all, name, &Named::name) == 0) {
            return name;
        }
    }
}

bool are_touching(const Draft& draft, making::Pair pair, const PerTerritory<Rect>& extents) {
    const Rect near_both = extents[pair.first]
                               .inset(-border_reach)
                               .intersection(extents[pair.second].inset(-border_reach));
    return land_borders(draft, near_both, thickest_border).contains(pair);
}

} // namespace

Draft blank_draft() {
    Draft draft;
    draft.lay_out(making::Plan{making::usual_map_size, making::ground::sea});
    add_territory(draft, add_region(draft));
    return draft;
}

Territory add_territory(Draft& draft, int region) {
    const Territory t{draft.count()};
    // Until it has land, its number waits in line along the top.
    const int places = std::max(1, draft.picture.width() / making::number_size.width);
    draft.territories.push_back({.name = fresh_name("Territory", draft.territories),
                                 .colour = draft.free_colour(making::hue_of(t.index)),
                                 .region = region,
                                 .number = {t.index % places * making::number_size.width, 0},
                                 .number_follows_land = true});
    return t;
}

void remove_territory(Draft& draft, Territory t) {
    const PerTerritory<Rect> extents = making::extents_in(draft.land, draft.count());
    for (Territory other; other.index < draft.count(); ++other.index) {
        if (draft.are_linked({t, other}) && !are_touching(draft, std::minmax(t, other), extents)) {
            erase_route(draft, {t, other});
        }
        draft.set_leads(other, t, false);
    }
    for_each_run(draft.land, [&](const Run<Territory>& run) {
        if (run.value == t) {
            draft.fill_ground(run.cells(), making::ground::neutral);
        } else if (run.value > t) {
            draft.land.fill(run.cells(), {run.value.index - 1});
        }
    });
    draft.territories.erase(draft.territories.begin() + t.index);
    for (Draft::Land& land : draft.territories) {
        for (Territory& neighbour : land.neighbours) {
            neighbour.index -= neighbour > t ? 1 : 0;
        }
    }
}

int add_region(Draft& draft) {
    draft.regions.push_back({fresh_name("Region", draft.regions), 1});
    return static_cast<int>(draft.regions.size()) - 1;
}

void remove_region(Draft& draft, int region) {
    for (Draft::Land& land : draft.territories) {
        if (land.region >= region && land.region != Draft::no_region) {
            land.region = std::max(0, land.region - 1);
        }
    }
    draft.regions.erase(draft.regions.begin() + region);
}

void toggle_link(Draft& draft, Territory from, Territory to, bool is_one_way) {
    const making::Pair pair = std::minmax(from, to);
    const bool were_linked = draft.are_linked(pair);
    if (is_one_way) {
        draft.set_leads(from, to, !draft.leads(from, to));
    } else {
        draft.set_neighbours(pair, !draft.leads(from, to) || !draft.leads(to, from));
    }
    if (draft.are_linked(pair) == were_linked ||
        are_touching(draft, pair, making::extents_in(draft.land, draft.count()))) {
        return;
    }
    if (were_linked) {
        erase_route(draft, pair);
    } else {
        draw_route_quickly(draft, pair);
    }
}

void resize(Draft& draft, Size size) {
    acorn::Pixels picture{size, to_byte(sea_colour)};
    making::Plan land{size, nowhere};
    const Rect kept = picture.bounds().intersection(draft.picture.bounds());
    for (Point row; row.y < kept.height; ++row.y) {
        std::copy_n(&draft.picture[row], kept.width, &picture[row]);
        std::copy_n(&draft.land[row], kept.width, &land[row]);
    }
    draft.picture = std::move(picture);
    draft.land = std::move(land);
    for (Draft::Land& territory : draft.territories) {
        territory.number = Rect::at(territory.number, making::digit_size)
                               .kept_inside(draft.land.bounds())
                               .top_left();
    }
}

bool is_number_on_land(const Draft& draft, Territory t) {
    bool is_on = false;
    for_each_point(Rect::at(draft[t].number, making::digit_size),
                   [&](Point p) { is_on = is_on || draft.land.value_or(p, nowhere) == t; });
    return is_on;
}

} // namespace coverdisc::risk::editor
