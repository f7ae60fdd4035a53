#pragma once

#include "mapmaker/generator/settings.hpp"
#include "support/property.hpp"

namespace coverdisc::test {

/// Valid settings of every kind, within a property. They have no stairs, and so cannot fail.
inline mapmaker::Settings any_settings(int longest_side = 60) {
    using namespace mapmaker;
    Settings settings{.size = {any_between(10, longest_side), any_between(10, longest_side)},
                      .level = any_between(1, 30),
                      .seed = *rc::gen::arbitrary<std::uint64_t>()};
    for (const Property& property : all_properties) {
        // Mostly small, since great lengths leave room for little else.
        const Range range = property.range(settings.size);
        const bool is_wild = property.kind == Property::Kind::percent || any_between(0, 9) == 0;
        const int value = any_between(range.least, is_wild ? range.most : range.clamp(6));
        settings.properties = changed(settings.properties, property, value, settings.size);
    }
    settings.properties.num_stairs_up = settings.properties.num_stairs_down = 0;
    return settings;
}

} // namespace coverdisc::test
