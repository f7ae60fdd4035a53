#pragma once

#include "formats/base/image.hpp"
#include "shell/open/document.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace coverdisc::shell {

struct Picture {
    Image image;
    Size dots_per_inch;
    std::string format; ///< Such as "mode 13".
};

/// A document, ready to be shown or converted: some pictures, or else some text.
struct Viewable {
    struct NamedPicture {
        std::string name;
        /// Throws InputError. One odd sprite does not spoil the rest of its file.
        std::function<Picture()> load;
    };

    std::string title;
    bool is_for_mac = false;
    std::vector<NamedPicture> pictures;
    std::string text;
};

/// Nothing if it is neither pictures nor text.
std::optional<Viewable> make_viewable(const Document& document);

} // namespace coverdisc::shell
