#pragma once

#include "formats/volumes/fields.hpp"

#include <functional>

namespace coverdisc::hfs {

/// Visits every record of the catalogue or of the extents file, in order. A key starts with its
/// length. Throws InputError where the tree is damaged, having visited what came before.
void for_each_record(const Source& tree, std::string_view what,
                     const std::function<void(const Fields& key, const Fields& data)>& visit);

} // namespace coverdisc::hfs
