#include "formats/volumes/common/iso_joliet.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace coverdisc::iso {
namespace {

/// What a short name keeps of a long one. genisoimage makes LONGF000 of "Long file" if it must.
std::string abbreviation(const std::string& name) {
    std::string letters = text::lower_case(name);
    std::erase_if(letters, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return letters.substr(0, 4);
}

bool has_extensions(const Member& member) {
    const Record& record = member.record;
    return record.has_rock_ridge_name || record.zisofs_size || !record.unsupported.empty() ||
           record.stamp || record.finder != mac::FinderInfo{} || !member.resource.empty();
}

struct Candidate {
    Member member;
    std::uint64_t first_data = 0;
    bool is_paired = false;
};

/// From the surest to the least sure.
enum class PairBy { place_and_name, place, name };
using PairingKey = std::tuple<bool, std::uint64_t, std::uint64_t, std::string>;

PairingKey key_of(const Candidate& candidate, PairBy rule) {
    const Record& record = candidate.member.record;
    const std::string name = rule == PairBy::place ? "" : abbreviation(record.name);
    if (record.is_folder) {
        return {true, rule == PairBy::name ? 0 : candidate.first_data, 0, name};
    }
    // An empty file's address means little, but other files must share their data.
    const bool ignores_place = rule == PairBy::name && record.extent.size == 0;
    return {false, ignores_place ? 0 : record.extent.offset, record.extent.size, name};
}

void pair_by(PairBy rule, std::vector<Candidate>& primary, std::vector<Candidate>& joliet,
             std::vector<MemberPair>& pairs) {
    std::multimap<PairingKey, Candidate*> unpaired;
    for (Candidate& candidate : primary) {
        if (!candidate.is_paired) {
            unpaired.emplace(key_of(candidate, rule), &candidate);
        }
    }
    for (Candidate& candidate : joliet) {
        if (candidate.is_paired) {
            continue;
        }
        const PairingKey key = key_of(candidate, rule);
        if (const auto match = unpaired.lower_bound(key);
            match != unpaired.end() && match->first == key) {
            candidate.is_paired = match->second->is_paired = true;
            pairs.push_back({std::move(match->second->member), std::move(candidate.member)});
            unpaired.erase(match);
        }
    }
}

} // namespace

Member MemberPair::merged() const {
    if (!primary || (joliet && !has_extensions(*primary))) {
        return *joliet;
    }
    Member member = *primary;
    if (joliet && !member.record.has_rock_ridge_name) {
        member.record.name = joliet->record.name;
        // An ARCHIMEDES block gives back a `!` that both names may have lost.
        if (primary->record.name.starts_with('!') && member.record.name.starts_with('_')) {
            member.record.name[0] = '!';
        }
    }
    return member;
}

JolietPairer::JolietPairer(Hierarchy primary_tree, Hierarchy joliet_tree)
    : primary_tree_(std::move(primary_tree)), joliet_tree_(std::move(joliet_tree)),
      left_to_search_(primary_tree_.sessions->image().size()) {}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than limits::folder_depth.
std::uint64_t JolietPairer::first_data(const Hierarchy& tree, const Member& member, int depth) {
    const Extent extent = member.record.extent;
    if (!member.record.is_folder) {
        return extent.size > 0 ? extent.offset : 0;
    }
    const auto [known, is_new] = first_data_by_folder_.try_emplace(extent.offset, 0);
    std::uint64_t& lowest = known->second;
    if (!is_new || depth == limits::folder_depth || extent.size > left_to_search_) {
        return lowest;
    }
    left_to_search_ -= extent.size;
    std::vector<Member> members;
    try {
        read_directory(tree, extent, members);
    } catch (const InputError&) {
        // The fault is reported when the folder is opened.
    }
    for (const bool in_folders : {false, true}) {
        for (const Member& inner : members) {
            const std::uint64_t address =
                inner.record.is_folder == in_folders ? first_data(tree, inner, depth + 1) : 0;
            if (address != 0 && (lowest == 0 || address < lowest)) {
                lowest = address;
            }
        }
        if (lowest != 0) {
            break;
        }
    }
    return lowest;
}

std::vector<MemberPair> JolietPairer::pair(std::vector<Member> primary,
                                           std::vector<Member> joliet) {
    const auto candidates = [this](const Hierarchy& tree, std::vector<Member>& members) {
        std::vector<Candidate> all;
        for (Member& member : members) {
            const std::uint64_t address = first_data(tree, member);
            all.push_back({std::move(member), address});
        }
        return all;
    };
    std::vector<Candidate> in_primary = candidates(primary_tree_, primary);
    std::vector<Candidate> in_joliet = candidates(joliet_tree_, joliet);
    std::vector<MemberPair> pairs;
    for (const PairBy rule : {PairBy::place_and_name, PairBy::place, PairBy::name}) {
        pair_by(rule, in_primary, in_joliet, pairs);
    }
    for (Candidate& rest : in_joliet) {
        if (!rest.is_paired) {
            pairs.push_back({std::nullopt, std::move(rest.member)});
        }
    }
    for (Candidate& rest : in_primary) {
        // One that has nothing but a short name is most likely a partner that was not recognised.
        if (!rest.is_paired && (rest.first_data != 0 || has_extensions(rest.member))) {
            pairs.push_back({std::move(rest.member), std::nullopt});
        }
    }
    return pairs;
}

} // namespace coverdisc::iso
