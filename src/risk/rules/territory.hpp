#pragma once

#include <compare>
#include <vector>

namespace coverdisc::risk {

/// Files and people number territories from 1; arrays do not. This type keeps the two apart.
struct Territory {
    int index = 0;

    static constexpr Territory numbered(int number) { return {number - 1}; }
    constexpr int number() const { return index + 1; }

    auto operator<=>(const Territory&) const = default;
};

using Territories = std::vector<Territory>;

/// One value for each territory of a map.
template <class Value>
class PerTerritory {
public:
    PerTerritory() = default;
    explicit PerTerritory(int count, const Value& value = {}) : values_(count, value) {}

    int size() const { return static_cast<int>(values_.size()); }
    decltype(auto) operator[](Territory t) { return values_[t.index]; }
    decltype(auto) operator[](Territory t) const { return values_[t.index]; }

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    bool operator==(const PerTerritory&) const = default;

private:
    std::vector<Value> values_;
};

} // namespace coverdisc::risk
