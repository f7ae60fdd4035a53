#pragma once

#include "formats/volumes/volume.hpp"

namespace coverdisc {

/// How much more may come out of a container, through all those within it. A few kilobytes can be
/// made to hold terabytes, in members that are each within the limit.
class Allowance {
public:
    /// A folder that is in no container has no limit.
    explicit Allowance(const Volume& outermost);

    /// Pays for unpacking `entry`. Throws InputError if too little is left.
    void pay_for(const Volume& folder, const Entry& entry);
    /// For work that is already done.
    void spend(std::uint64_t size) { left_ -= std::min(size, left_); }
    /// Whether it is useless to ask again.
    bool is_exhausted() const { return is_exhausted_; }

private:
    std::string container_;
    std::uint64_t limit_;
    std::uint64_t left_;
    int refusals_ = 0;
    bool is_exhausted_ = false;
};

} // namespace coverdisc
