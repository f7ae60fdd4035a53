#include "shell/open/fonts.hpp"

#include "formats/base/text.hpp"
#include "formats/mac/font_file.hpp"
#include "formats/riscos/bbc_font.hpp"
#include "formats/volumes/walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>

namespace coverdisc::shell {
namespace {

constexpr int system_size = 12;
constexpr int console_size = 9;

void replace(mac::Font& font, const mac::FontEntry& entry, const std::string& path) {
    mac::Font loaded = mac::read_font(entry.resource, path + ", font " + entry.family);
    // The ROM's Chicago had the command sign and the tick; a copy on disc may not.
    for (std::size_t code = 0; code < ' '; ++code) {
        if (!loaded.glyphs[code] && loaded.ascent == font.ascent) {
            loaded.glyphs[code] = font.glyphs[code];
        }
    }
    font = std::move(loaded);
}

/// Takes Chicago 12 and Monaco 9. With neither, it takes the font nearest to Monaco's size for
/// the console, and returns false.
bool choose(mac::Fonts& fonts, const std::vector<mac::FontEntry>& entries,
            const std::string& path) {
    if (entries.empty()) {
        throw InputError(path, "",
                         "it has no bitmap font: no FONT or NFNT resource that can be read");
    }
    const auto take = [&](mac::Font& font, std::string_view family, int size) {
        const auto found = std::ranges::find_if(
            entries, [&](const mac::FontEntry& e) { return e.family == family && e.size == size; });
        if (found != entries.end()) {
            replace(font, *found, path);
        }
        return found != entries.end();
    };
    const bool has_chicago = take(fonts.system, "Chicago", system_size);
    if (take(fonts.console, "Monaco", console_size) || has_chicago) {
        return true;
    }
    const auto size_difference = [](const mac::FontEntry& e) {
        return std::abs(e.size - console_size);
    };
    replace(fonts.console, std::ranges::min(entries, {}, size_difference), path);
    return false;
}

struct FontSearch : Visitor {
    /// The entries point into these.
    std::deque<Bytes> forks;
    std::vector<mac::FontEntry> found;

    void add(Bytes fork, const std::string& path, bool is_system) {
        const auto fonts = mac::list_fonts(fork, path);
        if (!fonts.empty()) {
            forks.push_back(std::move(fork));
            found.insert(is_system ? found.begin() : found.end(), fonts.begin(), fonts.end());
        }
    }

    void file(const Volume& folder, const Entry& entry) override {
        if (entry.resource.size > 0) {
            add(folder.open(entry, &Entry::resource).read(), folder.path_of(entry),
                entry.finder.type() == "ZSYS" || entry.finder.type() == "zsys");
        } else if (const std::string name = text::lower_case(entry.name);
                   name.ends_with(".dfont") || name.ends_with(".rsrc")) {
            add(folder.read(entry), folder.path_of(entry), false);
        }
    }
};

} // namespace

void take_fonts(MachineFonts& fonts, const Place& place, const Access& access) {
    FontSearch search;
    const auto container =
        place.file ? open_container(place.folder, *place.file, access) : std::nullopt;
    if (container || !place.file) {
        // Most of a disc is nothing to do with fonts, and so nor are its faults.
        Findings faults;
        Access noting = access.quiet();
        noting.report = [&](const Finding& fault) { faults.push_back(fault); };
        walk(container ? container->root : place.folder, noting, search, Layers::all);
        if (search.found.empty() && !faults.empty()) {
            access.report(faults.front());
        }
    } else if (place.file->resource.size > 0) {
        search.file(place.folder, *place.file);
    } else if (Bytes bytes = place.read(); riscos::looks_like_bbc_font(bytes)) {
        for (const auto& [code, glyph] : riscos::read_bbc_font(bytes, place.path())) {
            fonts.acorn[code] = glyph;
        }
        return;
    } else {
        // A .rsrc or a .dfont is a bare resource fork.
        search.add(std::move(bytes), place.path(), false);
    }
    if (!choose(fonts.mac, search.found, place.path()) && container && !container->only_file()) {
        access.warn(place.path(), "", "it has neither Chicago 12 nor Monaco 9, so another is used");
    }
}

void take_fonts(MachineFonts& fonts, const FileSystem& files, const std::vector<std::string>& paths,
                const std::function<void(const Finding&)>& tell) {
    for (const std::string& path : paths) {
        try {
            take_fonts(fonts, files.locate(path, {}), {});
        } catch (const InputError& error) {
            tell(error.finding());
        }
    }
}

} // namespace coverdisc::shell
