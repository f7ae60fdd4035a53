#include "risk/map/survey.hpp"

#include "formats/base/text.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

namespace coverdisc::risk {
namespace {

using riscos::MapData;

std::string describe(acorn::Colour c) {
    return fmt::format("colour {} tint {}", c.colour, c.tint);
}

std::string describe(acorn::ScreenByte byte) {
    const std::string_view use = reserved_use(byte);
    return use.empty() ? describe(to_colour(byte)) : std::string{use};
}

class Surveyor {
public:
    Surveyor(const MapData& data, const Areas& areas, Fit fit, FaultLog& faults)
        : data_(data), areas_(areas), fit_(fit), faults_(faults),
          count_(static_cast<int>(data.territories.size())), pixels_(count_), number_at_(count_) {}

    void check() {
        report_reading();
        for (Territory t; t.index < count_; ++t.index) {
            claim_areas(t, fit_.reading);
        }
        for (Territory t; t.index < count_; ++t.index) {
            report_floods(t);
            place_number(t);
        }
        report_unflooded_land();
        if (count_ > 0 && claims_.empty()) {
            faults_.refuse("flood points", "not one of them lands on a territory of the sprite");
        }
    }

    /// After check().
    Survey result() const { return {flooded_land(), pixels_, number_at_}; }

private:
    struct Seed {
        Point at;
        Territory territory;
    };

    const MapData::Territory& entry(Territory t) const { return data_.territories[t.index]; }
    Point locate(MapData::Position p) const {
        return fit_.placement.locate(p, areas_.picture_size());
    }

    void report_reading() {
        if (fit_.reading == ColourReading::paint_number) {
            faults_.warn("colours", "they match the sprite only as !Paint colour numbers, where "
                                    "the original !Risk wants a colour and a tint");
        } else if (fit_.reading == ColourReading::ignored) {
            faults_.warn("colours", "they do not match the sprite, so each territory is taken to "
                                    "be the enclosed areas that hold its flood points");
        }
    }

    void claim_areas(Territory t, ColourReading reading) {
        const bool only_if_free = reading != fit_.reading;
        for (const MapData::Position position : entry(t).floods) {
            const Point seed = locate(position);
            const auto area = areas_.index_at(seed);
            if (!area || !colour_fits(reading, entry(t), areas_[*area].value) ||
                (only_if_free && claims_.contains(*area))) {
                continue;
            }
            Territories& claimants = claims_[*area];
            if (std::ranges::count(claimants, t) == 0) {
                if (!claimants.empty()) {
                    faults_.warn(t, fmt::format("its flood leaks into {}: they have one colour, "
                                                "and no unbroken border between them",
                                                faults_.title_of(claimants.front())));
                }
                claimants.push_back(t);
                pixels_[t] += areas_[*area].pixels;
            }
            seeds_.push_back({seed, t});
        }
    }

    void report_floods(Territory t) {
        const auto& floods = entry(t).floods;
        if (std::ssize(floods) > original_limits::most_sections) {
            faults_.warn(t, fmt::format("it has {} sections; the original !Risk takes at most {}",
                                        floods.size(), original_limits::most_sections));
        }
        for (std::size_t i = 0; i < floods.size(); ++i) {
            if (const std::string fault = fault_in_flood(t, floods[i]); !fault.empty()) {
                faults_.warn(t, fmt::format("flood point {} at {},{} {}", i + 1, floods[i].x,
                                            floods[i].y, fault));
            }
        }
        // If all its points miss, it is probably the colour that was mistyped.
        if (pixels_[t] == 0) {
            claim_areas(t, ColourReading::ignored);
        }
        if (pixels_[t] == 0) {
            faults_.warn(t, "no flood reaches any land, so only its number is shown");
        }
    }

    std::string fault_in_flood(Territory t, MapData::Position position) const {
        const auto area = areas_.index_at(locate(position));
        if (!area) {
            return "misses: it is outside the sprite";
        }
        const acorn::ScreenByte byte = areas_[*area].value;
        if (!colour_fits(fit_.reading, entry(t), byte)) {
            return fmt::format("misses: it lands on {}, not on {}", describe(byte),
                               describe(entry(t).colour));
        }
        if (!reserved_use(byte).empty()) {
            return fmt::format("may leak: its colour is that of {}", reserved_use(byte));
        }
        return "";
    }

    void place_number(Territory t) {
        const Rect sprite = Rect::at({}, areas_.picture_size());
        Rect digit = Rect::at(locate(entry(t).number), {acorn::cell, acorn::cell});
        if (digit.intersection(sprite).empty()) {
            faults_.warn(t,
                         fmt::format("its number at {},{} is outside the sprite, and is moved in",
                                     entry(t).number.x, entry(t).number.y));
            const auto seed = std::ranges::find(seeds_, t, &Seed::territory);
            if (seed != seeds_.end()) {
                digit = Rect::at(seed->at, {}).centred(digit.size());
            }
            digit = digit.kept_inside(sprite);
        }
        number_at_[t] = digit.top_left();
        for (Territory other; other < t; ++other.index) {
            if (!Rect::at(number_at_[other], digit.size())
                     .inset(1)
                     .intersection(digit.inset(1))
                     .empty()) {
                faults_.warn(t, "its number covers that of " + faults_.title_of(other));
                break;
            }
        }
    }

    /// Finds islands that have a territory's colour but no flood point, and so never change hands.
    void report_unflooded_land() {
        std::map<acorn::ScreenByte, Territory> by_colour;
        for (const auto& [area, claimants] : claims_) {
            if (reserved_use(areas_[area].value).empty()) {
                by_colour.emplace(areas_[area].value, claimants.front());
            }
        }
        std::map<Territory, Areas::Area> missed;
        for (int index = 0; index < areas_.count(); ++index) {
            const Areas::Area& area = areas_[index];
            const auto owner = by_colour.find(area.value);
            if (owner != by_colour.end() && !claims_.contains(index)) {
                missed.try_emplace(owner->second, Areas::Area{area.value, 0, area.first})
                    .first->second.pixels += area.pixels;
            }
        }
        for (const auto& [t, land] : missed) {
            faults_.warn(
                t, fmt::format("no flood reaches {} of its colour, starting at pixel {},{} "
                               "from the sprite's top left",
                               text::counted(land.pixels, "pixel"), land.first.x, land.first.y));
        }
    }

    Grid<Territory> flooded_land() const {
        std::vector<Territory> sole_owners(areas_.count(), nowhere);
        for (const auto& [area, claimants] : claims_) {
            sole_owners[area] = claimants.size() == 1 ? claimants.front() : nowhere;
        }
        Grid<Territory> land{areas_.picture_size(), nowhere};
        for (const Run<int>& run : areas_.runs()) {
            if (sole_owners[run.value] != nowhere) {
                land.fill(run.cells(), sole_owners[run.value]);
            }
        }
        share_out_leaks(land);
        return land;
    }

    /// An area that several floods reach is filled from all their points at once, which is fair.
    void share_out_leaks(Grid<Territory>& land) const {
        std::deque<Point> edge;
        for (const Seed& seed : seeds_) {
            land[seed.at] = seed.territory;
            edge.push_back(seed.at);
        }
        for (; !edge.empty(); edge.pop_front()) {
            const Point from = edge.front();
            for (const Point step : four_ways) {
                const Point to = from + step;
                if (land.value_or(to, land[from]) == nowhere &&
                    areas_.index_at(to) == areas_.index_at(from)) {
                    land[to] = land[from];
                    edge.push_back(to);
                }
            }
        }
    }

    const MapData& data_;
    const Areas& areas_;
    Fit fit_;
    FaultLog& faults_;
    int count_;
    PerTerritory<int> pixels_;
    PerTerritory<Point> number_at_;
    std::map<int, Territories> claims_; ///< By area.
    std::vector<Seed> seeds_;
};

} // namespace

Survey survey(const MapData& data, const Areas& areas, Fit fit, FaultLog& faults) {
    Surveyor surveyor{data, areas, fit, faults};
    surveyor.check();
    return surveyor.result();
}

void check_floods(const MapData& data, const Areas& areas, Fit fit, FaultLog& faults) {
    Surveyor{data, areas, fit, faults}.check();
}

} // namespace coverdisc::risk
