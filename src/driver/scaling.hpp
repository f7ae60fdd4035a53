// Enlarging by whole numbers, so that every pixel stays square and sharp.
#pragma once

#include "formats/base/geometry.hpp"

namespace coverdisc::host {

/// The largest factor at which `screen` fits in `room`; at least 1.
int whole_scale(Size screen, Size room);

/// Where the enlarged screen goes: in the middle of the output.
Rect fit_picture(Size screen, Size output);

/// `window` is the window's size in the units of `point`, and `output` its size in real pixels.
Point screen_pixel_under(Point point, Size screen, Size window, Size output);

} // namespace coverdisc::host
