#include "formats/volumes/unpack_budget.hpp"

#include "formats/base/findings.hpp"
#include "formats/codecs/deflate.hpp"

#include <fmt/core.h>

#include <limits>

namespace coverdisc {

std::uint64_t outermost_size(const Volume& folder, std::uint64_t own_size) {
    return folder.packed_size() > 0 ? folder.packed_size() : own_size;
}

std::uint64_t most_unpacked_in_opening(const Format& format, const Volume& folder,
                                       const Source& source) {
    // The others state their members' sizes, and so are charged member by member.
    if (&format != &formats::gzip) {
        return 0;
    }
    return std::min(source.size() * codecs::best_deflate_ratio,
                    limits::member_size(outermost_size(folder, source.size())));
}

UnpackBudget::UnpackBudget(const Volume& outermost)
    : container_(outermost.path()),
      limit_(outermost.packed_size() > 0 ? limits::unpacked_size(outermost.packed_size())
                                         : std::numeric_limits<std::uint64_t>::max()),
      left_(limit_) {}

void UnpackBudget::charge(const Volume& folder, const Entry& entry) {
    // A fork that states a larger size is over the limit for one member, and is never unpacked.
    const std::uint64_t largest = std::max(folder.packed_size(), limits::file_size);
    const auto cost_of = [&](const Fork& fork) { return fork.size > largest ? 0 : fork.size; };
    const std::uint64_t cost = cost_of(entry.data) + cost_of(entry.resource);
    // A few sizes may simply be damaged, and what follows them is still wanted.
    constexpr int most_refusals = 10;
    is_exhausted_ =
        left_ < limits::cost_of_an_entry || (cost > left_ && ++refusals_ == most_refusals);
    spend(limits::cost_of_an_entry);
    if (is_exhausted_ || cost > left_) {
        throw InputError(folder.path_of(entry), "",
                         fmt::format("with this, {} would unpack to over the limit of {} bytes{}",
                                     container_, limit_,
                                     is_exhausted_ ? ", so the rest of it is left" : ""));
    }
    spend(cost);
}

} // namespace coverdisc
