#include "risk/map/placement.hpp"

#include "formats/base/typed.hpp"
#include "risk/map/conventions.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::risk {
namespace {

using riscos::MapData;
using Units = Placement::Units;

constexpr std::array both_units{Units::os, Units::pixels};
/// Far outside any sprite, and yet small enough that sums of positions cannot overflow.
constexpr int far_away = 1 << 26;

/// A placement, and how many flood points it fails to put on land of their own.
struct Attempt {
    Placement placement;
    int misses = 0;
};

/// Tries placements under one reading of the colours.
class Search {
public:
    Search(const MapData& data, const Areas& areas, ColourReading reading)
        : areas_(areas), reading_(reading), claims_(areas.count()) {
        for (const MapData::Territory& territory : data.territories) {
            for (const MapData::Position position : territory.floods) {
                probes_.push_back({&territory, position});
            }
        }
    }

    int probe_count() const { return static_cast<int>(probes_.size()); }

    Attempt attempt(Placement placement) { return {placement, misses(placement, probe_count())}; }

    /// Of equally good placements, a likely one wins, and then OS units.
    Attempt best() {
        Attempt best{{}, probe_count()};
        for (const Placement& placement : likely_placements()) {
            best = std::ranges::min(best, attempt(placement), {}, &Attempt::misses);
        }
        for (const Units units : both_units) {
            // A placement that misses half the points is luck, and not worth the search.
            const int allowed = std::min(best.misses - 1, (probe_count() - 1) / 2);
            if (const auto better = allowed >= 0 ? sweep(units, allowed) : std::nullopt) {
                best = *better;
            }
        }
        return best;
    }

private:
    struct Probe {
        const MapData::Territory* territory = nullptr;
        MapData::Position position;
    };
    struct Claim {
        long long attempt = 0;
        const MapData::Territory* by = nullptr;
    };

    /// Stops counting once there are more than `allowed`.
    int misses(Placement placement, int allowed) {
        ++attempts_;
        int count = 0;
        for (auto probe = probes_.begin(); probe != probes_.end() && count <= allowed; ++probe) {
            count += lands(*probe, placement) ? 0 : 1;
        }
        return count;
    }

    bool lands(const Probe& probe, Placement placement) {
        const auto area = areas_.index_at(placement.locate(probe.position, areas_.picture_size()));
        if (!area || !colour_fits(reading_, *probe.territory, areas_[*area].value)) {
            return false;
        }
        // Territories may share a colour, but not an area.
        Claim& claim = claims_[*area];
        if (claim.attempt != attempts_) {
            claim = {attempts_, probe.territory};
        }
        return claim.by == probe.territory;
    }

    std::vector<Placement> likely_placements() const {
        constexpr int unit = acorn::os_units_per_pixel;
        const Size sprite = areas_.picture_size();
        const int middle_x = (acorn::screen_size.width - sprite.width) * unit / 2;
        const int top = (acorn::screen_size.height - sprite.height) * unit;
        const std::array<acorn::OsPoint, 6> origins{{{0, 0},
                                                     {0, top},
                                                     {middle_x, top / 2},
                                                     {0, -sprite.height * unit},
                                                     {middle_x, top},
                                                     {middle_x, 0}}};
        std::vector<Placement> placements;
        for (const Units units : both_units) {
            for (const acorn::OsPoint origin : origins) {
                placements.push_back({units, origin});
            }
        }
        return placements;
    }

    /// The median flood point, in pixels with y upwards. If most points are on the sprite then so
    /// is this one, however far a few may stray.
    Point median_point(Units units) const {
        std::vector<int> xs;
        std::vector<int> ys;
        for (const Probe& probe : probes_) {
            const Point p = Placement{units, {}}.locate(probe.position, {1, 1});
            xs.push_back(p.x);
            ys.push_back(-p.y);
        }
        std::ranges::sort(xs);
        std::ranges::sort(ys);
        return {xs[xs.size() / 2], ys[ys.size() / 2]};
    }

    /// Tries every origin that could fit, and returns the middle one of the best.
    std::optional<Attempt> sweep(Units units, int allowed) {
        const auto placed_at = [units](Point p) {
            return Placement{units,
                             {p.x * acorn::os_units_per_pixel, p.y * acorn::os_units_per_pixel}};
        };
        const Size sprite = areas_.picture_size();
        const Point first = median_point(units) - Point{sprite.width - 1, sprite.height - 1};
        std::vector<Point> fits;
        for_each_point(Rect::at(first, sprite), [&](Point origin) {
            const int count = misses(placed_at(origin), allowed);
            if (count < allowed) {
                allowed = count;
                fits.clear();
            }
            if (count == allowed) {
                fits.push_back(origin);
            }
        });
        return fits.empty() ? std::nullopt
                            : std::optional{Attempt{placed_at(middle(fits)), allowed}};
    }

    static Point middle(const std::vector<Point>& points) {
        double x = 0;
        double y = 0;
        for (const Point p : points) {
            x += p.x;
            y += p.y;
        }
        x /= static_cast<double>(points.size());
        y /= static_cast<double>(points.size());
        return std::ranges::min(
            points, {}, [&](Point p) { return (p.x - x) * (p.x - x) + (p.y - y) * (p.y - y); });
    }

    const Areas& areas_;
    ColourReading reading_;
    std::vector<Probe> probes_;
    std::vector<Claim> claims_;
    long long attempts_ = 0;
};

} // namespace

Point Placement::locate(MapData::Position position, Size sprite) const {
    const auto pixels_from_origin = [this](int value, int start) {
        return std::clamp(units == Units::os ? value >> 2 : value, -far_away, far_away) -
               (start >> 2);
    };
    return {pixels_from_origin(position.x, origin.x),
            sprite.height - 1 - pixels_from_origin(position.y, origin.y)};
}

MapData::Position Placement::position_of(Point pixel, Size sprite) const {
    const int unit = units == Units::os ? acorn::os_units_per_pixel : 1;
    return {unit * (pixel.x + (origin.x >> 2)),
            unit * (sprite.height - 1 - pixel.y + (origin.y >> 2))};
}

std::string_view name_of(Units units) {
    return units == Units::os ? "os" : "pixels";
}

std::optional<Placement> parse_placement(std::string_view text) {
    const auto fields = text::split(text, ',');
    if (fields.size() != 3) {
        return std::nullopt;
    }
    const auto x = typed::number<int>(fields[1]);
    const auto y = typed::number<int>(fields[2]);
    for (const Units units : both_units) {
        if (x && y && text::equal_ignoring_case(text::trim(fields[0]), name_of(units))) {
            return Placement{units, {*x, *y}};
        }
    }
    return std::nullopt;
}

bool colour_fits(ColourReading reading, const MapData::Territory& territory,
                 acorn::ScreenByte byte) {
    switch (reading) {
    case ColourReading::colour_and_tint:
        return byte == to_byte(territory.colour);
    case ColourReading::paint_number:
        return static_cast<int>(byte) == territory.colour.colour;
    case ColourReading::ignored:
        break;
    }
    return reserved_use(byte).empty();
}

Fit find_fit(const MapData& data, const Areas& areas, std::optional<Placement> given) {
    Fit fit;
    std::optional<int> fewest_misses;
    for (const ColourReading reading :
         {ColourReading::colour_and_tint, ColourReading::paint_number, ColourReading::ignored}) {
        Search search{data, areas, reading};
        const Attempt tried = given ? search.attempt(*given) : search.best();
        if (!fewest_misses || tried.misses < *fewest_misses) {
            fit = {tried.placement, reading};
            fewest_misses = tried.misses;
        }
        if (2 * tried.misses < search.probe_count()) {
            break;
        }
    }
    return fit;
}

} // namespace coverdisc::risk
