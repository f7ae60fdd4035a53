#include "cli/fonts.hpp"

#include "cli/common.hpp"

namespace coverdisc::cli {

MachineFonts load_fonts(const std::vector<std::string>& paths) {
    const Access access{.report = tell_finding};
    MachineFonts fonts;
    for (const std::string& path : paths) {
        take_fonts(fonts, locate(path, access), access);
    }
    return fonts;
}

} // namespace coverdisc::cli
