#pragma once

#include "risk/rules/territory.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace coverdisc::risk::hard {

/// The most in one Sector: as many as a word has bits. The original !Risk stops at 50.
inline constexpr int most_territories = 64;

/// Like PerTerritory, but copied without allocating.
template <class Value>
class Each {
public:
    Value& operator[](Territory t) { return values_[t.index]; }
    const Value& operator[](Territory t) const { return values_[t.index]; }

private:
    std::array<Value, most_territories> values_{};
};

/// Some territories, in one word.
class TerritorySet {
public:
    TerritorySet() = default;
    explicit TerritorySet(Territory t) : bits_(std::uint64_t{1} << t.index) {}
    explicit TerritorySet(const Territories& territories) {
        for (const Territory t : territories) {
            add(t);
        }
    }

    bool empty() const { return bits_ == 0; }
    int size() const { return std::popcount(bits_); }
    bool has(Territory t) const { return (bits_ >> t.index & 1) != 0; }
    bool meets(TerritorySet other) const { return (bits_ & other.bits_) != 0; }
    void add(Territory t) { *this |= TerritorySet{t}; }

    TerritorySet operator&(TerritorySet other) const { return of_bits(bits_ & other.bits_); }
    TerritorySet operator|(TerritorySet other) const { return of_bits(bits_ | other.bits_); }
    TerritorySet operator-(TerritorySet other) const { return of_bits(bits_ & ~other.bits_); }
    void operator|=(TerritorySet other) { bits_ |= other.bits_; }
    bool operator==(const TerritorySet&) const = default;

    // A set is its own iterator: what is left of it.
    TerritorySet begin() const { return *this; }
    static TerritorySet end() { return {}; }
    Territory operator*() const { return {std::countr_zero(bits_)}; }
    void operator++() { bits_ &= bits_ - 1; }

private:
    static TerritorySet of_bits(std::uint64_t bits) {
        TerritorySet set;
        set.bits_ = bits;
        return set;
    }

    std::uint64_t bits_ = 0;
};

/// All that one of `links` leads to from `start`.
inline TerritorySet step_from(TerritorySet start, const Each<TerritorySet>& links) {
    TerritorySet reached;
    for (const Territory t : start) {
        reached |= links[t];
    }
    return reached;
}

/// All of `within` that `links` lead to from `start`, in any number of steps.
inline TerritorySet run_from(Territory start, const Each<TerritorySet>& links,
                             TerritorySet within) {
    TerritorySet run;
    for (TerritorySet edge{start}; !edge.empty(); run |= edge) {
        edge = (step_from(edge, links) & within) - run;
    }
    return run;
}

} // namespace coverdisc::risk::hard
