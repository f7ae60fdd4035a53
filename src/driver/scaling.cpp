#include "driver/scaling.hpp"

#include <algorithm>

namespace coverdisc::host {
namespace {

int divide_rounding_down(int value, int divisor) {
    return (value >= 0 ? value : value - divisor + 1) / divisor;
}

} // namespace

int whole_scale(Size screen, Size room) {
    return std::max(1, std::min(room.width / screen.width, room.height / screen.height));
}

Rect fit_picture(Size screen, Size output) {
    const int scale = whole_scale(screen, output);
    return Rect::at({}, output).centred({screen.width * scale, screen.height * scale});
}

Point screen_pixel_under(Point point, Size screen, Size window, Size output) {
    const Point real{point.x * output.width / std::max(1, window.width),
                     point.y * output.height / std::max(1, window.height)};
    const Point offset = real - fit_picture(screen, output).top_left();
    const int scale = whole_scale(screen, output);
    return {divide_rounding_down(offset.x, scale), divide_rounding_down(offset.y, scale)};
}

} // namespace coverdisc::host
