#include "cli/fonts.hpp"

#include "formats/riscos/bbc_font.hpp"
#include "formats/volumes/folder.hpp"

namespace coverdisc::cli {

MachineFonts load_fonts(const std::vector<std::string>& files) {
    MachineFonts fonts;
    for (const std::string& file : files) {
        const Bytes bytes = read_file(file);
        if (!riscos::looks_like_bbc_font(bytes)) {
            load_fonts(fonts.mac, bytes, file);
            continue;
        }
        for (const auto& [code, glyph] : riscos::read_bbc_font(bytes, file)) {
            fonts.acorn[code] = glyph;
        }
    }
    return fonts;
}

} // namespace coverdisc::cli
