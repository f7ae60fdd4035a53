#include "risk/making/from_picture.hpp"

#include "formats/base/text.hpp"
#include "risk/making/borders.hpp"
#include "risk/making/contacts.hpp"
#include "risk/making/describe.hpp"
#include "risk/making/drawn_routes.hpp"
#include "risk/making/numbers.hpp"
#include "risk/making/regions.hpp"
#include "risk/making/resample.hpp"
#include "risk/making/rescale.hpp"
#include "risk/making/retouch.hpp"
#include "risk/making/routes.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::risk::making {
namespace {

/// A colour that mode 13 has is kept. The others then take the nearest that are left.
void choose_colours(Draft& draft, const std::vector<Rgb>& colours) {
    const auto is_exact = [](Rgb colour) {
        const mode13::Colour nearest = mode13::nearest(colour);
        return to_rgb(nearest) == colour && reserved_use(to_byte(nearest)).empty();
    };
    for (Territory t; t.index < draft.count(); ++t.index) {
        draft[t].colour =
            is_exact(colours[t.index]) ? mode13::nearest(colours[t.index]) : sea_colour;
    }
    for (Territory t; t.index < draft.count(); ++t.index) {
        if (draft[t].colour == sea_colour) {
            draft[t].colour = draft.free_colour(colours[t.index]);
        }
    }
}

void name_territories(Draft& draft) {
    int number = 0;
    for (const Territory t : in_file_order(draft)) {
        draft[t].name = fmt::format("Territory {}", ++number);
    }
}

/// With its borders, and at the size that it is to have.
Plan finish_plan(const Legend& legend, std::optional<Size> size, Notes& notes) {
    const auto count = static_cast<int>(legend.colours.size());
    const Size drawn = legend.plan.size();
    Plan plan = legend.plan;
    add_borders(plan, count);
    if (size || are_crowded(place_numbers(plan, count))) {
        const auto is_border = [](Territory t) { return t == ground::border; };
        Plan bare =
            spread(legend.plan, std::not_fn(is_border), is_border, drawn.width + drawn.height).plan;
        const Size wanted = fitted(drawn, size.value_or(Size{2 * drawn.width, 2 * drawn.height}));
        plan = rescaled(bare, wanted, hearts_of(legend.plan, count));
        if (!size || plan.size() != wanted) {
            notes.push_back(fmt::format("made the map {} by {}, so that its numbers fit",
                                        plan.width(), plan.height()));
        }
    }
    return plan;
}

} // namespace

void require_limits(const Draft& draft, const std::string& file) {
    // Each territory has a colour of its own, and a few are kept for the rest.
    constexpr int most_territories = 240;
    if (draft.count() < 2 || draft.count() > most_territories) {
        throw InputError(file, "",
                         fmt::format("it has {}, and a map can be made of 2 to {}",
                                     text::counted(draft.count(), "territory", "territories"),
                                     most_territories));
    }
}

void warn_of_original_limits(const Draft& draft, const Conversion& options, Notes& notes) {
    if (const auto passed = limits_passed(draft); !passed.empty() && !options.may_pass_limits) {
        notes.push_back(
            fmt::format("warning: it plays here, but the original !Risk could not load it: {}",
                        fmt::join(passed, "; ")));
    }
}

Draft draft_from_picture(const Image& picture, const std::string& file, const Conversion& options,
                         Notes& notes) {
    constexpr std::size_t most_pixels = std::size_t{4096} * 4096;
    if (picture.cells().size() > most_pixels) {
        throw InputError(file, "",
                         fmt::format("it is {} by {}, over the limit of {} pixels", picture.width(),
                                     picture.height(), most_pixels));
    }
    Legend legend = read_legend(picture, options.hints, notes);
    const auto unsure = std::ranges::count(legend.plan.cells(), ground::unsure);
    if (const auto percent = 100 * unsure / std::ssize(legend.plan.cells()); percent >= 15) {
        notes.push_back(
            fmt::format("{}% of the picture is not in flat colour, so look the map over", percent));
    }
    Draft draft;
    draft.territories.resize(legend.colours.size());
    require_limits(draft, file);
    const std::set<Pair> drawn = drawn_routes(legend.plan);
    retouch(legend, picture);
    choose_colours(draft, legend.colours);

    const std::set<Pair> borders = land_borders(legend.plan, legend.thickest_border);
    std::set<Pair> links = borders;
    links.insert(drawn.begin(), drawn.end());
    const std::vector<Pair> crossings = crossings_needed(legend.plan, draft.count(), links);
    links.insert(crossings.begin(), crossings.end());
    for (const Pair& pair : links) {
        draft.set_neighbours(pair, true);
    }
    group_into_regions(draft);
    name_territories(draft);
    const auto title_of = [&](Territory t) {
        return fmt::format("{} ({})", draft[t].name, to_hex(legend.colours[t.index]));
    };
    warn_of_original_limits(draft, options, notes);

    Plan plan = finish_plan(legend, options.size, notes);
    for (const Territory t : limit_sections(plan, draft.count())) {
        notes.push_back(fmt::format("{} has more than !Risk's {} sections, so its smallest "
                                    "islands are now neutral",
                                    title_of(t), original_limits::most_sections));
    }
    draft.lay_out(plan);
    for (const Pair& pair : drawn) {
        if (!borders.contains(pair)) {
            draw_route(draft, pair);
            notes.push_back(fmt::format("linked {} and {}, as the line between them shows",
                                        title_of(pair.first), title_of(pair.second)));
        }
    }
    for (const Pair& pair : crossings) {
        draw_route(draft, pair);
        notes.push_back(fmt::format("linked {} and {} by a sea route, so that the game can be won",
                                    title_of(pair.first), title_of(pair.second)));
    }
    return draft;
}

} // namespace coverdisc::risk::making
