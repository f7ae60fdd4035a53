#pragma once

#include "formats/volumes/format.hpp"

namespace coverdisc {

/// The size that limits go by, for a container in `folder`. It is that of the outermost, so that
/// one container within another is not allowed the same ratio again.
std::uint64_t outermost_size(const Volume& folder, std::uint64_t own_size);

/// The most that merely opening `source` may unpack, even if that then fails.
std::uint64_t most_unpacked_in_opening(const Format& format, const Volume& folder,
                                       const Source& source);

/// How much more may come out of a container, through all those within it. A few kilobytes can be
/// made to hold terabytes, in members that are each within the limit.
class UnpackBudget {
public:
    /// A folder that is in no container has no limit.
    explicit UnpackBudget(const Volume& outermost);

    /// Deducts the cost of unpacking `entry`. Throws InputError if too little is left.
    void charge(const Volume& folder, const Entry& entry);
    /// Deducts what has been unpacked already.
    void spend(std::uint64_t size) { left_ -= std::min(size, left_); }
    /// Whether the rest of the container is to be skipped: nothing is left, or ten entries were too
    /// large.
    bool is_exhausted() const { return is_exhausted_; }

private:
    std::string container_;
    std::uint64_t limit_;
    std::uint64_t left_;
    int refusals_ = 0;
    bool is_exhausted_ = false;
};

} // namespace coverdisc
