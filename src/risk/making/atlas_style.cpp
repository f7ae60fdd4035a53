#include "risk/making/atlas_style.hpp"

#include "risk/map/conventions.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::risk::making {
namespace {

constexpr std::array<std::uint32_t, original_limits::most_regions> hues{
    0xDDBB33, 0xDD5533, 0x5577DD, 0xAA7733, 0x44AA44,
    0xBB55BB, 0x339999, 0xEE8899, 0x889933, 0x7755AA};

Rgb darker(Rgb colour) {
    const auto dim = [](int gun) { return static_cast<std::uint8_t>(gun * 2 / 3); };
    return {dim(colour.red), dim(colour.green), dim(colour.blue)};
}

/// The lowest and highest territories among a pixel's neighbours; `nowhere` if there are none.
Pair sides_of(const Plan& land, Point p) {
    Pair sides{nowhere, nowhere};
    for (const Point way : four_ways) {
        if (const Territory t = land.value_or(p + way, nowhere); is_territory(t)) {
            sides = {sides.first == nowhere ? t : std::min(sides.first, t),
                     std::max(sides.second, t)};
        }
    }
    return sides;
}

} // namespace

Rgb hue_of(int region) {
    return Rgb::from_hex(hues[region % hues.size()]);
}

void shade_by_region(Draft& draft) {
    for (Draft::Land& land : draft.territories) {
        land.colour = sea_colour;
    }
    for (Draft::Land& land : draft.territories) {
        land.colour = draft.free_colour(hue_of(land.region));
    }
}

void outline_regions(Draft& draft) {
    const acorn::ScreenByte frontier = to_byte(draft.free_colour(Rgb::from_hex(0x222222)));
    const acorn::ScreenByte river = to_byte(draft.free_colour(Rgb::from_hex(0x22CCEE)));
    std::vector<acorn::ScreenByte> outlines(draft.regions.size());
    for (int region = 0; region < std::ssize(draft.regions); ++region) {
        outlines[region] = to_byte(draft.free_colour(darker(hue_of(region))));
    }
    const acorn::Pixels before = draft.picture;
    for_each_point(before.bounds(), [&](Point p) {
        const Pair sides = sides_of(draft.land, p);
        const auto [a, b] = sides;
        if (before[p] == to_byte(border_colour) && a != b) {
            if (!draft.are_linked(sides)) {
                draft.picture[p] = river;
            } else if (draft[a].region != draft[b].region) {
                draft.picture[p] = frontier;
            }
        }
        for (const Point way : four_ways) {
            const Territory ashore = before[p] == to_byte(border_colour) ? sides.first : nowhere;
            if (ashore != nowhere && before.value_or(p + way, {}) == to_byte(sea_colour)) {
                draft.picture[p + way] = outlines[draft[ashore].region];
            }
        }
    });
}

} // namespace coverdisc::risk::making
