#pragma once

#include "fuzz/targets.hpp"
#include "support/files.hpp"

#include <map>

namespace coverdisc::fuzz {

/// Inputs to start from, by target: whatever each one takes, of the containers that the tests can
/// make and of all that lies in `folders`.
std::map<std::string, std::vector<Bytes>> find_seeds(const std::vector<test::fs::path>& folders);

} // namespace coverdisc::fuzz
