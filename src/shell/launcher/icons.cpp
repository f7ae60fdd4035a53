#include "shell/launcher/icons.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/riscos/sprite_mode.hpp"
#include "formats/volumes/place.hpp"
#include "roms-free/roms.hpp"

namespace coverdisc::shell::launcher {
namespace {

constexpr int mode13_dots_per_inch = 45;
constexpr int half_clear = 128;

/// At its true size on a mode 13 screen, or else as large as an icon may be.
Size size_on_screen(Size pixels, Size dots_per_inch) {
    const int width = std::max(1, pixels.width * mode13_dots_per_inch / dots_per_inch.width);
    const int height = std::max(1, pixels.height * mode13_dots_per_inch / dots_per_inch.height);
    const int over = std::max({width, 2 * height, largest_icon.width});
    return {std::max(1, width * largest_icon.width / over),
            std::max(1, height * largest_icon.width / over)};
}

Image resampled(const Image& image, Size size) {
    Image small{size};
    for_each_point(small.bounds(), [&](Point p) {
        small[p] = image[{(2 * p.x + 1) * image.width() / (2 * size.width),
                          (2 * p.y + 1) * image.height() / (2 * size.height)}];
    });
    return small;
}

/// A CD-ROM cannot hold a `!`, and a sprite's name has at most twelve letters.
bool is_named_for(std::string_view sprite, std::string_view folder) {
    return !sprite.empty() && !folder.empty() &&
           text::equal_ignoring_case(sprite.substr(1), folder.substr(1, 11));
}

} // namespace

Image stock_icon(std::string_view name) {
    static const ArtSheet sheet = roms::art("acorn/launcher.txt");
    static const std::map<char, Rgb> inks{
        {'#', Rgb::from_hex(0x000000)}, {'w', Rgb::from_hex(0xFFFFFF)},
        {'g', Rgb::from_hex(0xBBBBBB)}, {'m', Rgb::from_hex(0x999999)},
        {'d', Rgb::from_hex(0x555555)}, {'k', Rgb::from_hex(0xEEEEAA)},
        {'r', Rgb::from_hex(0xDD1111)}, {'o', Rgb::from_hex(0xFFBB33)},
        {'y', Rgb::from_hex(0xEEEE22)}, {'e', Rgb::from_hex(0x11DD11)},
        {'c', Rgb::from_hex(0x33BBFF)}, {'b', Rgb::from_hex(0x004488)},
        {'n', Rgb::from_hex(0xAA6622)}};
    const auto found = sheet.find(name);
    return found != sheet.end() ? to_image(found->second, inks) : Image{};
}

Image application_icon(const Volume& folder) {
    const auto entry = folder.find("!Sprites");
    if (!entry || entry->is_folder) {
        return {};
    }
    try {
        const Bytes bytes = unwrap({folder, entry}, {}).read(limits::small_file_size);
        const riscos::SpriteFile file{bytes, entry->name};
        const auto& names = file.names();
        if (names.empty()) {
            return {};
        }
        const auto named = std::ranges::find_if(
            names, [&](const std::string& name) { return is_named_for(name, folder.name()); });
        const riscos::Sprite sprite = file.read(named == names.end() ? 0 : named - names.begin());
        const Size dots = riscos::find_mode(sprite.mode)->dots_per_inch;
        return resampled(to_image(sprite), size_on_screen(sprite.pixels.size(), dots));
    } catch (const InputError&) {
        // No game needs its icon.
        return {};
    }
}

Icon::Icon(const Image& image) : colours_(image.size()) {
    const acorn::Pixels bytes = riscos::nearest_screen_bytes(image);
    for_each_point(image.bounds(), [&](Point p) {
        if (image[p].alpha >= half_clear) {
            colours_[p] = to_colour(bytes[p]);
        }
    });
}

void Icon::draw(acorn::Painter& painter, Rect area) const {
    const Point corner = area.centred(colours_.size()).top_left();
    for_each_point(colours_.bounds(), [&](Point p) {
        if (colours_[p]) {
            painter.dot(corner + p, *colours_[p]);
        }
    });
}

} // namespace coverdisc::shell::launcher
