#include "advent/quest.hpp"

#include "core/overloaded.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/json_input.hpp"

#include <fmt/core.h>

namespace coverdisc::advent {
namespace {

constexpr JsonFormat save_format{"coverdisc advent game", save_format_version};

JsonInput parse_save(const StoredFile& file) {
    return JsonInput::parse(bytes_of(file.contents), file.name, save_format);
}

std::string to_notation(const Step& step) {
    return std::visit(
        Overloaded{
            [](steps::Go go) { return fmt::format("go {}", name_of(go.direction)); },
            [](steps::Hit hit) { return fmt::format("hit {}", hit.damage); },
            [](steps::Hurt hurt) { return fmt::format("hurt {}", hurt.damage); },
            [](steps::Take) { return std::string{"take"}; },
            [](steps::TakeTreasure) { return std::string{"take treasure"}; },
            [](steps::TakeObject object) { return fmt::format("take {}", object.index); },
            [](steps::Rest) { return std::string{"rest"}; },
        },
        step);
}

constexpr std::string_view before_a_turn = "\n    ";

/// As an item of the save's list, on a line of its own.
std::string to_saved_line(const std::vector<Step>& turn) {
    std::string line;
    for (const Step& step : turn) {
        line += (line.empty() ? "" : ", ") + to_notation(step);
    }
    return fmt::format("{}\"{}\"", before_a_turn, line);
}

std::optional<Step> parse_step(std::string_view notation) {
    const std::string_view detail = notation.substr(notation.find(' ') + 1);
    const int number = text::to_number<int>(detail).value_or(0);
    const auto direction = direction_lettered(detail.empty() ? ' ' : detail.front());
    for (const Step step :
         {Step{steps::Go{direction.value_or(Direction{})}}, Step{steps::Hit{number}},
          Step{steps::Hurt{number}}, Step{steps::Take{}}, Step{steps::TakeTreasure{}},
          Step{steps::TakeObject{number}}, Step{steps::Rest{}}}) {
        if (to_notation(step) == notation) {
            return step;
        }
    }
    return std::nullopt;
}

/// Enough to tell that playing the turns back has led to the same place.
std::string standing(const Game& game) {
    return fmt::format("{} with {} treasures", to_string(game.adventure().room(game.room()).at),
                       game.looted().size());
}

/// FNV-1a, over the opening and the number of rooms.
std::uint64_t edition_of(const Adventure& adventure) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
    for (const char c : adventure.files.introduction + adventure.room(adventure.start).description +
                            std::to_string(adventure.files.rooms.size())) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100'0000'01B3;
    }
    return hash;
}

} // namespace

bool Quest::is_save(ByteView bytes) {
    return save_format.is_claimed_by(bytes);
}

bool Quest::is_of_this_edition(const Adventure& adventure, const StoredFile& file) {
    return parse_save(file)["edition"].unsigned_64() == edition_of(adventure);
}

std::optional<std::string> Quest::progress_of(const StoredFile& file) {
    const JsonInput saved = parse_save(file);
    if (saved.has("ending")) {
        // Death can be undone.
        return saved["ending"].string() == "won" ? std::nullopt : std::optional{"Dead"};
    }
    return text::counted(std::max<long long>(0, std::ssize(saved["turns"].strings()) - 1), "turn");
}

Quest::Quest(const Adventure& adventure, std::uint64_t seed) : game_(adventure), luck_(seed) {}

void Quest::begin_turn() {
    earlier_turns_ += to_saved_line(turns_.back()) + ',';
    turns_.emplace_back();
}

void Quest::apply(const Step& step) {
    game_.apply(step);
    turns_.back().push_back(step);
}

void Quest::undo() {
    turns_.pop_back();
    earlier_turns_.resize(earlier_turns_.rfind(before_a_turn));
    game_ = Game{game_.adventure()};
    for (const auto& turn : turns_) {
        for (const Step& step : turn) {
            game_.apply(step);
        }
    }
}

std::string Quest::save() const {
    // 64-bit numbers are kept as text, since many JSON readers round anything over 53 bits.
    JsonObject file = save_format.header();
    file["edition"] = std::to_string(edition_of(game_.adventure()));
    file["luck"] = std::to_string(luck_.state());
    file["at"] = standing(game_);
    if (game_.has_won() || !game_.is_alive()) {
        file["ending"] = game_.is_alive() ? "won" : "dead";
    }
    file["turns"] = Json::from_text('[' + earlier_turns_ + to_saved_line(turns_.back()) + "\n  ]");
    return file.lines();
}

Quest Quest::restore(const Adventure& adventure, const StoredFile& file) {
    const JsonInput saved = parse_save(file);
    Quest quest{adventure, saved["luck"].unsigned_64()};
    const std::string changed = "the adventure has changed since the game was saved";
    bool is_first = true;
    for (const std::string& line : saved["turns"].strings()) {
        if (!std::exchange(is_first, false)) {
            quest.begin_turn();
        }
        for (const std::string_view notation : text::words(line, ",")) {
            const auto step = parse_step(text::trim(notation));
            if (!step || !quest.game_.allows(*step)) {
                saved["turns"].fail(fmt::format("turn {}, '{}', cannot be played: {}",
                                                quest.turns(), line,
                                                step ? changed : "the file is damaged"));
            }
            quest.apply(*step);
        }
    }
    if (standing(quest.game_) != saved["at"].string()) {
        saved["at"].fail(changed);
    }
    return quest;
}

} // namespace coverdisc::advent
