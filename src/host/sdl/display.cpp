#include "host/sdl/display.hpp"

#include "driver/scaling.hpp"
#include "formats/base/text.hpp"
#include "host/posix/platform.hpp"
#include "shell/launcher/icons.hpp"

#include <string_view>
#include <utility>

namespace coverdisc::host {
namespace {

constexpr int bytes_per_pixel = sizeof(Rgba);

template <class T>
T* checked(T* made) {
    if (made == nullptr) {
        throw NoDisplay(std::string{"a window cannot be opened: "} + SDL_GetError());
    }
    return made;
}

/// The largest that takes no more than so many tenths of the desktop.
int scale_within(int tenths, Size screen, int display) {
    SDL_Rect desktop{};
    if (SDL_GetDisplayUsableBounds(display, &desktop) != 0) {
        return 2;
    }
    return whole_scale(screen, {desktop.w * tenths / 10, desktop.h * tenths / 10});
}

/// As far as the desktop has room. If none is wanted, a comfortable one.
int scale_to_fit(std::optional<int> wanted, Size screen, int display) {
    return wanted ? std::min(*wanted, scale_within(10, screen, display))
                  : scale_within(9, screen, display);
}

/// The image must outlive it.
auto as_surface(Image& image) {
    return std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>{
        SDL_CreateRGBSurfaceWithFormatFrom(image.cells().data(), image.width(), image.height(),
                                           8 * bytes_per_pixel, image.width() * bytes_per_pixel,
                                           SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface};
}

} // namespace

SdlDisplay::Video::Video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const bool started = platform::may_have_display() && SDL_Init(SDL_INIT_VIDEO) == 0;
    // SDL falls back on drivers that show nothing, where the program would wait for ever.
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool is_invisible = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    const char* const asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if (!started || (is_invisible && (asked_for == nullptr || asked_for != driver))) {
        SDL_Quit();
        throw NoDisplay("there is no display to open a window on. Run this from a desktop, or "
                        "without a window by adding --headless --script FILE");
    }
}

SdlDisplay::Video::~Video() {
    SDL_Quit();
}

SdlDisplay::SdlDisplay(const std::string& title, Size screen, const WindowOptions& options)
    : scale_(options.scale) {
    const int scale = scale_ && options.may_overflow ? *scale_ : scale_to_fit(scale_, screen, 0);
    fitted_ = {screen.width * scale, screen.height * scale};
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(
        checked(SDL_CreateWindow(text::printable(title).c_str(), SDL_WINDOWPOS_CENTERED,
                                 SDL_WINDOWPOS_CENTERED, fitted_.width, fitted_.height, flags)));
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, 0)));
    Image icon = enlarged(shell::launcher::stock_icon("disc"), 4);
    SDL_SetWindowIcon(window_.get(), as_surface(icon).get());
    take_screen(screen);
}

void SdlDisplay::take_screen(Size screen) {
    screen_ = screen;
    SDL_SetWindowMinimumSize(window_.get(), screen.width, screen.height);
    texture_.reset(
        checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                  SDL_TEXTUREACCESS_STREAMING, screen.width, screen.height)));
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
}

/// It keeps its middle where it was, unless that would take it off the desktop.
void SdlDisplay::fit_window() {
    const bool was_full_screen = std::exchange(fits_after_full_screen_, is_full_screen());
    if (fits_after_full_screen_) {
        return;
    }
    const int display = SDL_GetWindowDisplayIndex(window_.get());
    const int scale = scale_to_fit(scale_, screen_, display);
    Point corner;
    SDL_GetWindowPosition(window_.get(), &corner.x, &corner.y);
    fitted_ = {screen_.width * scale, screen_.height * scale};
    Rect place = Rect::at(corner, window_size()).centred(fitted_);
    if (SDL_Rect desktop{}; SDL_GetDisplayUsableBounds(display, &desktop) == 0) {
        const Rect room{desktop.x, desktop.y, desktop.w, desktop.h};
        place = was_full_screen ? room.centred(fitted_) : place.kept_inside(room);
    }
    SDL_SetWindowMinimumSize(window_.get(), screen_.width, screen_.height);
    SDL_SetWindowSize(window_.get(), place.width, place.height);
    SDL_SetWindowPosition(window_.get(), place.x, place.y);
    invalidate();
}

void SdlDisplay::rescale(std::optional<int> scale) {
    scale_ = scale;
    if (!is_full_screen()) {
        SDL_RestoreWindow(window_.get());
    }
    fit_window();
}

void SdlDisplay::show(const Image& picture, const PointerShape& pointer) {
    if (picture.size() != screen_) {
        screen_ = picture.size();
        if (window_size() == fitted_ || is_full_screen()) {
            fit_window();
        }
        take_screen(screen_);
    }
    set_pointer(pointer);
    if (picture == shown_) {
        return;
    }
    shown_ = picture;
    const Rect area = picture_area();
    const SDL_Rect target{area.x, area.y, area.width, area.height};
    SDL_UpdateTexture(texture_.get(), nullptr, picture.cells().data(),
                      picture.width() * bytes_per_pixel);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
    SDL_RenderPresent(renderer_.get());
}

/// The system draws the pointer, as the machines' own hardware did, so it never lags.
void SdlDisplay::set_pointer(const PointerShape& pointer) {
    const int scale = whole_scale(screen_, window_size());
    Image image = enlarged(pointer.image, scale);
    if (image == pointer_shown_) {
        return;
    }
    const auto surface = as_surface(image);
    const Point hot_spot = pointer.hot_spot * scale;
    if (SDL_Cursor* const cursor = SDL_CreateColorCursor(surface.get(), hot_spot.x, hot_spot.y)) {
        SDL_SetCursor(cursor);
        cursor_.reset(cursor);
    }
    pointer_shown_ = image;
}

void SdlDisplay::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), text::printable(title).c_str());
}

bool SdlDisplay::is_full_screen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

Size SdlDisplay::window_size() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

void SdlDisplay::toggle_full_screen() {
    SDL_SetWindowFullscreen(window_.get(), is_full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (fits_after_full_screen_) {
        fit_window();
    }
}

Size SdlDisplay::output_size() const {
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
}

Rect SdlDisplay::picture_area() const {
    return fit_picture(screen_, output_size());
}

Point SdlDisplay::to_screen(Point in_window) const {
    return screen_pixel_under(in_window, screen_, window_size(), output_size());
}

} // namespace coverdisc::host
