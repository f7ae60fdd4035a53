#include "shell/viewer/magnifier.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace coverdisc::shell {
namespace {

constexpr int largest = 8;
constexpr int smallest_side = 64;

int stretch(int own_dots, int other_dots) {
    return std::clamp(other_dots / own_dots, 1, 4);
}

Rgba average(const Image& image, Rect cells, Rgb background) {
    std::array<int, 3> sums{};
    for_each_point(cells, [&](Point p) {
        const Rgba c = image[p];
        sums[0] += c.red * c.alpha + background.red * (255 - c.alpha);
        sums[1] += c.green * c.alpha + background.green * (255 - c.alpha);
        sums[2] += c.blue * c.alpha + background.blue * (255 - c.alpha);
    });
    const auto mean = [&](int sum) {
        return static_cast<std::uint8_t>(sum / (255 * cells.width * cells.height));
    };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2]), 255};
}

} // namespace

Magnifier::Magnifier(Picture picture)
    : picture_(std::move(picture)), stretch_{stretch(picture_.dots_per_inch.width,
                                                     picture_.dots_per_inch.height),
                                             stretch(picture_.dots_per_inch.height,
                                                     picture_.dots_per_inch.width)} {}

Size Magnifier::size() const {
    const auto scaled = [this](int length) { return (length * times() + over() - 1) / over(); };
    return {scaled(picture_.image.width() * stretch_.width),
            scaled(picture_.image.height() * stretch_.height)};
}

std::string Magnifier::ratio() const {
    return fmt::format("{}:{}", times(), over());
}

bool Magnifier::can_zoom(int step) const {
    constexpr int most_merged = 64;
    return step > 0 ? times() < largest
                    : level_ > 0 || (std::max(size().width, size().height) > smallest_side &&
                                     over() < most_merged);
}

void Magnifier::shrink_to(Size room) {
    while ((size().width > room.width || size().height > room.height) && can_zoom(-1)) {
        zoom(-1);
    }
}

Image Magnifier::view(Rect part, Rgb background) const {
    const Size unit{stretch_.width * times(), stretch_.height * times()};
    const auto source_of = [&](Point p) {
        return Point{p.x * over() / unit.width, p.y * over() / unit.height};
    };
    Image view{part.size()};
    for_each_point(part, [&](Point p) {
        const Point first = source_of(p);
        const Point span = source_of(p + Point{1, 1}) - first;
        const Rect cells = Rect::at(first, {std::max(1, span.x), std::max(1, span.y)});
        view[p - part.top_left()] =
            average(picture_.image, cells.intersection(picture_.image.bounds()), background);
    });
    return view;
}

} // namespace coverdisc::shell
