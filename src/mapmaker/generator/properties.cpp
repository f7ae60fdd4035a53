#include "mapmaker/generator/properties.hpp"

namespace coverdisc::mapmaker {

Properties defaults_for(Size grid, const Choices& choices, const Properties& defaults) {
    Properties properties = fitted(defaults, grid);
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (choices[i]) {
            properties = changed(properties, all_properties[i], *choices[i], grid);
        }
    }
    // Only defaults are adjusted. A value that was given stays, so that a wrong one is reported.
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (choices[i]) {
            all_properties[i].set(properties, *choices[i]);
        }
    }
    return properties;
}

Properties fitted(Properties properties, Size grid) {
    for (const Property& property : all_properties) {
        property.set(properties, property.range(grid).clamp(property.get(properties)));
    }
    for (const MinAndMax pair : ordered_pairs) {
        const Property& min = all_properties[pair.min];
        const Property& max = all_properties[pair.max];
        min.set(properties, std::min(min.get(properties), max.get(properties)));
    }
    // The readme: it "has no effect, and will automatically be set to TRUE".
    if (properties.corridors_end_with_wall) {
        properties.corridors_can_open_into_room = true;
    }
    return properties;
}

Properties changed(Properties properties, const Property& property, int value, Size grid) {
    property.set(properties, value);
    for (const MinAndMax pair : ordered_pairs) {
        if (property.name == all_properties[pair.min].name) {
            const Property& max = all_properties[pair.max];
            max.set(properties, std::max(value, max.get(properties)));
        }
    }
    return fitted(properties, grid);
}

} // namespace coverdisc::mapmaker
