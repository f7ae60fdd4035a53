#include "shell/launcher/icons.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/png.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/riscos/sprite_mode.hpp"
#include "formats/volumes/place.hpp"
#include "roms-free/roms.hpp"

#include <array>
#include <map>

namespace coverdisc::shell::launcher {
namespace {

constexpr Size mode13_dots_per_inch{45, 45};
constexpr Size mode15_dots_per_inch{90, 45};

/// Where pixels are merged, they are averaged.
Image resampled(const Image& image, Size size) {
    const auto source_of = [&](Point p) {
        return Point{p.x * image.width() / size.width, p.y * image.height() / size.height};
    };
    Image result{size};
    for_each_point(result.bounds(), [&](Point p) {
        const Point span = source_of(p + Point{1, 1}) - source_of(p);
        const Rect cells = Rect::at(source_of(p), {std::max(1, span.x), std::max(1, span.y)});
        std::array<long long, 3> sums{};
        long long solid = 0;
        for_each_point(cells, [&](Point q) {
            if (const Rgba c = image[q]; c.alpha >= 128) {
                sums = {sums[0] + c.red, sums[1] + c.green, sums[2] + c.blue};
                ++solid;
            }
        });
        if (2 * solid >= static_cast<long long>(cells.width) * cells.height) {
            const auto gun = [&](int i) { return static_cast<std::uint8_t>(sums[i] / solid); };
            result[p] = {gun(0), gun(1), gun(2), 255};
        }
    });
    return result;
}

/// As it is if it fits, and otherwise smaller in proportion.
Size shrunk_into(Size size, Size room) {
    if (size.width * room.height > size.height * room.width && size.width > room.width) {
        size = {room.width, size.height * room.width / size.width};
    } else if (size.height > room.height) {
        size = {size.width * room.height / size.height, room.height};
    }
    return {std::max(1, size.width), std::max(1, size.height)};
}

Image image_of(const Art& art) {
    const acorn::Sprite sprite = acorn::Sprite::of(art);
    Image image = riscos::to_image(sprite.pixels);
    for_each_point(image.bounds(), [&](Point p) {
        if (sprite.mask[p] == 0) {
            image[p] = {};
        }
    });
    return image;
}

const ArtSheet& mode13_icons() {
    static const ArtSheet sheet = roms::art("acorn/launcher.txt");
    return sheet;
}

/// A CD-ROM cannot hold a `!`, and a sprite's name has at most twelve letters.
bool is_named_for(std::string_view sprite, std::string_view folder) {
    return !sprite.empty() && !folder.empty() &&
           text::equal_ignoring_case(sprite.substr(1), folder.substr(1, 11));
}

} // namespace

IconPointer make_icon(const Image& image) {
    if (image.cells().empty() || image.width() > largest_icon.width ||
        image.height() > largest_icon.height) {
        return nullptr;
    }
    const Image small = resampled(image, shrunk_into(image.size(), small_icon));
    return std::make_shared<const Icon>(Icon{acorn::Sprite::of(image), acorn::Sprite::of(small)});
}

// A stored icon has square pixels, so that any program shows it as it is. At 45 to the inch it has
// at most 17 rows. At 90 it always has 34, which tells the two apart.

Bytes write_stored_icon(const Image& image) {
    const int top = (largest_icon.height - image.height()) / 2;
    Image square{{image.width(), 2 * largest_icon.height}};
    for_each_point(square.bounds(), [&](Point p) {
        square[p] = image.value_or({p.x, p.y / 2 - top}, {});
    });
    return write_png(square);
}

IconPointer read_stored_icon(ByteView png) {
    try {
        const Image square = read_png(png, "");
        const int dots = square.height() > largest_icon.height ? 90 : 45;
        return make_icon(fitted_to_icon(square, {dots, dots}));
    } catch (const InputError&) {
        return nullptr;
    }
}

IconPointer icon_called(std::string_view name) {
    static const auto icons = [] {
        std::map<std::string, IconPointer, std::less<>> all;
        for (const auto& [key, art] : mode13_icons()) {
            all[key] = make_icon(fitted_to_icon(image_of(art), mode13_dots_per_inch));
        }
        for (const auto& [key, art] : roms::art("acorn/filer.txt")) {
            all[key] = make_icon(image_of(art));
        }
        return all;
    }();
    const auto found = icons.find(name);
    return found != icons.end() ? found->second : nullptr;
}

Image stock_icon(std::string_view name) {
    return image_of(mode13_icons().at(std::string{name}));
}

Image fitted_to_icon(const Image& image, Size dots_per_inch) {
    if (image.cells().empty()) {
        return {};
    }
    const Size true_size{image.width() * mode15_dots_per_inch.width / dots_per_inch.width,
                         image.height() * mode15_dots_per_inch.height / dots_per_inch.height};
    return resampled(image, shrunk_into(true_size, largest_icon));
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
        return fitted_to_icon(to_image(sprite), dots);
    } catch (const InputError&) {
        // No game needs its icon.
        return {};
    }
}

} // namespace coverdisc::shell::launcher
