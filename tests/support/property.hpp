#pragma once

#include "support/catch.hpp"

#include <rapidcheck.h>

namespace coverdisc::test {

/// Checks `property` on arguments that RapidCheck makes up.
template <class Property>
void for_all(Property property) {
    REQUIRE(rc::check(property));
}

/// Any number from `least` to `most`, however small RapidCheck's cases still are.
inline int any_between(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

} // namespace coverdisc::test
