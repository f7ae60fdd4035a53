#include "advent/workshop/review.hpp"

#include "advent/rules/combat.hpp"
#include "advent/telling/extras.hpp"
#include "advent/world/linking.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/embedded.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

using Verdict = Walkthrough::Verdict;

int line_of(const Finding& finding) {
    return text::to_number<int>(finding.where.substr(finding.where.find(' ') + 1)).value_or(0);
}

/// The room that the finding's line describes, or that its object lies in.
std::optional<Coordinates> place_of(const Finding& finding, const AdventureFiles& files) {
    const int line = line_of(finding);
    if (finding.file == rooms_file) {
        const auto after = std::ranges::upper_bound(files.rooms, line, {}, &Room::line);
        return after == files.rooms.begin() ? std::nullopt : std::optional{(after - 1)->at};
    }
    const auto object = std::ranges::find(files.objects, line, &Object::line);
    return finding.file == objects_file && object != files.objects.end() ? std::optional{object->at}
                                                                         : std::nullopt;
}

void note_faults(Review& found, const std::map<std::string, Bytes>& written) {
    const AdventureFiles& files = found.adventure.files;
    for (const Finding& finding : found.adventure.findings) {
        const auto where = place_of(finding, files);
        found.faults.push_back({where ? finding.message : describe(finding), where});
    }
    for (const auto& [name, bytes] : written) {
        if (name != extras_file && text::view_of(bytes).starts_with(text::byte_order_mark)) {
            found.faults.push_back(
                {name + " has letters that the Mac lacks, so it is saved as UTF-8"});
        }
    }
    for (const Room& room : files.rooms) {
        if (text::trim(room.description).empty()) {
            found.faults.push_back({"it has no description", room.at});
        } else if (room.description.find('/') != std::string::npos) {
            found.faults.push_back({"AdVent 0.5 would end its description at the /", room.at});
        }
    }
    if (files.introduction.find('/') != std::string::npos) {
        found.faults.push_back({"AdVent 0.5 would end the introduction at its first /"});
    }
    for (const Object& object : files.objects) {
        if (object.kind == Object::Kind::armour && object.percent > most_armour_percent) {
            found.faults.push_back(
                {fmt::format("no armour stops more than {}% of a blow", most_armour_percent),
                 object.at});
        }
    }
    for (Review::Remark& fault : found.faults) {
        if (fault.where) {
            found.faulty_rooms.insert(*fault.where);
        }
    }
}

std::string cost_of(const Fight& fight) {
    return fmt::format("costs {}% of health, and kills {}% of players", fight.percent_of_health,
                       fight.percent_fatal);
}

std::string verdict_in_full(const Walkthrough& walk) {
    switch (walk.verdict) {
    case Verdict::can_be_won:
        return fmt::format(
            "It can be won: {}% of simulated players do so without fleeing or undoing.",
            walk.percent_who_win);
    case Verdict::no_treasure:
        return "It cannot be won, since there is no treasure within reach.";
    case Verdict::cut_off:
        return "no route takes in this treasure and all the rest, so it cannot be won";
    case Verdict::too_hard:
        return "nobody won this fight, so it cannot be won";
    case Verdict::undecided:
        break;
    }
    return "no way was found to this treasure and all the rest, but not all were tried";
}

} // namespace

const Finding* Review::error() const {
    const auto found =
        std::ranges::find(adventure.findings, Finding::Level::error, &Finding::level);
    return found != adventure.findings.end() ? &*found : nullptr;
}

std::string Review::verdict() const {
    constexpr std::array<const char*, 5> words{"Can be won", "No treasure", "Can't be won",
                                               "Can't be won", "Undecided"};
    const std::string first = error() != nullptr
                                  ? "Can't be played"
                                  : words[static_cast<std::size_t>(walkthrough.verdict)];
    return faults.empty() ? first : first + ", " + text::counted(std::ssize(faults), "fault");
}

std::vector<Review::Remark> Review::report() const {
    const auto at = [this](RoomId room) {
        return room == RoomId::none ? std::nullopt : std::optional{adventure.room(room).at};
    };
    std::vector<Remark> remarks;
    if (error() == nullptr) {
        remarks.push_back({verdict_in_full(walkthrough), at(walkthrough.stumbling_block)});
    }
    remarks.insert(remarks.end(), faults.begin(), faults.end());
    for (const Fight& fight : walkthrough.fights) {
        const Monster& monster = *adventure.monster_in(fight.room);
        remarks.push_back(
            {fmt::format("{} {} {}", monster.hostile ? "fighting" : "provoking",
                         name_of(adventure, monster).value_or("the monster"), cost_of(fight)),
             at(fight.room)});
    }
    return remarks;
}

std::string Review::difficulty_of(char32_t key) const {
    for (const Fight& fight : walkthrough.fights) {
        if (adventure.monster_in(fight.room)->key == key) {
            return "Where it is first met, a fight " + cost_of(fight) + '.';
        }
    }
    return "It is in no room that can be reached.";
}

Adventure read_written(const std::string& name, const std::map<std::string, Bytes>& written) {
    std::vector<EmbeddedFile> embedded;
    embedded.reserve(written.size());
    for (const auto& [file, bytes] : written) {
        embedded.push_back({file, bytes});
    }
    return read_adventure(open_embedded(embedded, name));
}

Review review(const std::string& name, const AdventureFiles& files) {
    const auto written = write_adventure(files);
    Review found{read_written(name, written)};
    link(found.adventure);
    note_faults(found, written);
    if (found.error() == nullptr) {
        found.walkthrough = walk_through(found.adventure);
    }
    return found;
}

} // namespace coverdisc::advent::workshop
