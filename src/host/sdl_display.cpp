#include "host/sdl_display.hpp"

#include "formats/text.hpp"
#include "host/platform.hpp"
#include "host/scaling.hpp"

#include <string_view>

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

int comfortable_scale(Size screen) {
    SDL_Rect desktop{};
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return 2;
    }
    return whole_scale(screen, {desktop.w * 9 / 10, desktop.h * 9 / 10});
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
    : screen_(screen) {
    const int scale = options.scale ? *options.scale : comfortable_scale(screen);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(checked(SDL_CreateWindow(text::printable(title).c_str(), SDL_WINDOWPOS_CENTERED,
                                           SDL_WINDOWPOS_CENTERED, screen.width * scale,
                                           screen.height * scale, flags)));
    SDL_SetWindowMinimumSize(window_.get(), screen.width, screen.height);
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, 0)));
    texture_.reset(
        checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                  SDL_TEXTUREACCESS_STREAMING, screen.width, screen.height)));
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
}

void SdlDisplay::show(const Image& picture, const PointerShape& pointer) {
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
    Size window;
    SDL_GetWindowSize(window_.get(), &window.width, &window.height);
    const int scale = whole_scale(screen_, window);
    Image image = enlarged(pointer.image, scale);
    if (image == pointer_shown_) {
        return;
    }
    const Owned<SDL_Surface> surface{
        SDL_CreateRGBSurfaceWithFormatFrom(image.cells().data(), image.width(), image.height(),
                                           8 * bytes_per_pixel, image.width() * bytes_per_pixel,
                                           SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface};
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

void SdlDisplay::toggle_full_screen() {
    const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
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
    Size window;
    SDL_GetWindowSize(window_.get(), &window.width, &window.height);
    return screen_pixel_under(in_window, screen_, window, output_size());
}

} // namespace coverdisc::host
