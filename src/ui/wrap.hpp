#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::ui {

/// Breaks text at its newlines, and at spaces so that no line is wider than `width`. A word that
/// is too wide by itself is cut. Without `width_of`, every character is one wide.
std::vector<std::string> wrap(std::string_view text, int width,
                              const std::function<int(char32_t)>& width_of = {});

/// At most `columns` characters, ending in an ellipsis if any were lost.
std::string shortened(std::string_view text, int columns);
/// The same, but keeping the end.
std::string shortened_in_front(std::string_view text, int columns);

} // namespace coverdisc::ui
