#include "formats/riscos/transfer_damage.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::riscos {

void refuse_expanded_line_ends(ByteView bytes, const std::string& file,
                               const std::function<bool(ByteView)>& is_sound) {
    constexpr std::string_view crlf = "\r\n";
    const std::string_view raw = text::view_of(bytes);
    for (const char original : crlf) {
        std::string restored;
        for (std::size_t at = 0; at < raw.size();) {
            const bool is_pair = raw.substr(at).starts_with(crlf);
            restored += is_pair ? original : raw[at];
            at += is_pair ? crlf.size() : 1;
        }
        const auto pairs = std::ssize(raw) - std::ssize(restored);
        if (pairs > 0 && pairs == std::ranges::count(raw, original) &&
            is_sound(bytes_of(restored))) {
            throw InputError(file, fmt::format("byte {}", raw.find(crlf)),
                             "it was damaged by a text-mode transfer, which made a CR and LF of "
                             "each byte that looked like a line end; copy it again in binary "
                             "mode, or inside an archive");
        }
    }
}

} // namespace coverdisc::riscos
