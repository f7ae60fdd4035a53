// The changes that the editor makes to a draft, other than painting.
#pragma once

#include "risk/making/draft.hpp"

namespace coverdisc::risk::editor {

using making::Draft;

/// Territories touch if there are no more pixels of border than this between them.
inline constexpr int thickest_border = 5;
/// So whether they do is decided within this many pixels of each.
inline constexpr int border_reach = thickest_border + 1;

/// A screenful of sea, and one territory that is waiting to be painted.
Draft blank_draft();

/// It has a name and a colour of its own, but no land yet.
Territory add_territory(Draft& draft, int region);
/// Its land becomes neutral, and its sea routes are rubbed out.
void remove_territory(Draft& draft, Territory t);

/// Returns its index.
int add_region(Draft& draft);
/// Its territories join the region before it, or else the one after.
void remove_region(Draft& draft, int region);

/// Makes `to` a neighbour of `from`, or stops it being one, and unless `is_one_way` the reverse
/// too. Where they do not touch, a sea route is drawn or rubbed out.
void toggle_link(Draft& draft, Territory from, Territory to, bool is_one_way);

/// Adds sea, or cuts the map off, at the right and the bottom.
void resize(Draft& draft, Size size);

/// Whether any of its first digit is on the territory itself.
bool is_number_on_land(const Draft& draft, Territory t);

} // namespace coverdisc::risk::editor
