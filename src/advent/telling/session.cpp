#include "advent/telling/session.hpp"

#include "advent/telling/chart.hpp"
#include "advent/telling/completion.hpp"
#include "advent/telling/extras.hpp"
#include "advent/telling/nouns.hpp"
#include "advent/telling/route.hpp"
#include "core/overloaded.hpp"
#include "formats/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace coverdisc::advent {
namespace {

constexpr const char* help =
    R"(Explore, stay alive, and take all the treasure. Not every way out is described.
  n s e w u d      go north, south, east, west, up or down
  go to ROOM       walk back to a room that you have seen
  look, x THING    see the room again, or one thing in it
  take, take THING pick up whatever is here, or just one thing
  attack, fight    strike one blow, or fight to the end
  flee, rest       run back the way you came; recover your hit points
  score, map       how you are doing, and where you have been
  inventory, hint  what you are carrying; a nudge, if you are stuck
  undo, again      take back a turn; repeat a command
  oops WORD        correct a word in the last command
  brief, verbose   name the rooms that you have seen, or describe them
  save, restore    with a name if you like; saves lists them
  transcript       write all of this to a file
  restart, quit    the game in hand is saved first
Put a full stop between commands to give several at once: n. w. take
)";

constexpr std::size_t most_listed = 8;

/// `typed` with `word` in place of its doubtful one, if it has one.
std::optional<std::string> corrected(std::string typed, const std::string& word) {
    const std::string doubtful = parse_command(typed).doubtful;
    const std::size_t at = text::lower_case(typed).rfind(doubtful);
    if (word.empty() || doubtful.empty() || at == std::string::npos) {
        return std::nullopt;
    }
    return typed.replace(at, doubtful.size(), word);
}

std::string ask_which(const Adventure& adventure, std::span<const RoomId> rooms) {
    std::string question = "Which room? Type go to, and its name or its number:\n";
    for (const RoomId id : rooms.first(std::min(rooms.size(), most_listed))) {
        const Room& room = adventure.room(id);
        question += fmt::format("{:>16}  {}\n", to_string(room.at), name_of_room(room.description));
    }
    if (rooms.size() > most_listed) {
        question += fmt::format("There are {} more.\n", rooms.size() - most_listed);
    }
    return question;
}

} // namespace

SaveFolder save_folder_for(const Adventure& adventure) {
    return {program_name, adventure.name};
}

Session::Session(const Adventure& adventure, SessionOptions options)
    : adventure_(&adventure), options_(std::move(options)), quest_(adventure, options_.seed),
      slots_(save_folder_for(adventure), requests_,
             [this](const auto& outcome) { report(outcome); }) {}

Effects Session::step(const Event& event) {
    std::visit(Overloaded{
                   [&](const event::Started&) { begin(); },
                   [&](const event::Closing&) { autosave_if(Autosave::on_closing); },
                   [&](const event::Checkpoint&) { autosave_if(Autosave::on_closing); },
                   [&](const event::LineEntered& line) { lines_.push_back(line.text); },
                   [&](const auto&) { requests_.take_answer(event); },
               },
               event);
    obey_waiting_lines();
    return std::exchange(effects_, {});
}

Effects Session::list_saves(SaveFolder::Then then) {
    slots_.list(std::move(then));
    return std::exchange(effects_, {});
}

void Session::obey_waiting_lines() {
    for (; !lines_.empty() && !is_reading_; lines_.pop_front()) {
        transcript_ += "\n> " + lines_.front() + '\n';
        obey_line(lines_.front());
        autosave_if(Autosave::every_turn);
    }
}

void Session::obey_line(const std::string& line) {
    const std::vector<std::string> commands = split_commands(line);
    for (auto next = commands.begin(); next != commands.end();) {
        const bool goes_on = obey_typed(*next++);
        if (next != commands.end()) {
            say("\n");
            if (!goes_on) {
                return say(fmt::format("[Not done: {}.]\n", fmt::join(next, commands.end(), ". ")));
            }
        }
    }
}

bool Session::obey_typed(const std::string& typed) {
    const Command command = parse_command(typed);
    if (command.verb != Verb::again && command.verb != Verb::oops) {
        last_typed_ = typed;
        return obey(command);
    }
    const auto meant = command.verb == Verb::again
                           ? last_typed_
                           : corrected(last_typed_.value_or(""), command.words);
    if (!meant) {
        say(command.verb == Verb::again
                ? "There is nothing to do again yet.\n"
                : "Type oops and a word, after a mistyped one. To take back a turn, type undo.\n");
        return false;
    }
    last_typed_ = meant;
    return obey(parse_command(*meant));
}

std::set<std::string> Session::headings() const {
    std::set<std::string> names;
    for (const auto& entry : quest_.game().walked()) {
        names.insert(name_of_room(adventure_->room(entry.first).description));
    }
    return names;
}

std::pair<std::string, std::string> Session::status() const {
    const Game& game = quest_.game();
    return {name_of_room(adventure_->room(game.room()).description),
            fmt::format("Score {}   Health {}/{}", game.score(), game.hit_points(),
                        adventure_->hit_points)};
}

std::vector<std::string> Session::completions(std::string_view line) const {
    return completions_of(line, quest_.game());
}

std::string Session::take_text() {
    return std::exchange(unread_, {});
}

void Session::say(const std::string& text) {
    unread_ += text;
    transcript_ += text;
}

bool Session::obey(Command command) {
    if (command.verb > Verb::rest) {
        obey_outside_adventure(command);
        return command.verb != Verb::other && command.verb != Verb::quit && !is_reading_;
    }
    const Game& game = quest_.game();
    if (!game.is_alive()) {
        say("You are dead. You can undo, restore a saved game, restart, or quit.\n");
        return false;
    }
    if (is_pronoun(command.noun) && last_named_.first == game.room()) {
        command.noun = last_named_.second;
    } else if (!command.noun.empty()) {
        last_named_ = {game.room(), command.noun};
    }
    if (const auto objection = objection_to(command, game)) {
        say(*objection);
        return false;
    }
    const int turns = quest_.turns();
    const RoomId room = game.room();
    const bool is_done = obey_in_adventure(command);
    has_changed_ = has_changed_ || quest_.turns() != turns;
    const bool has_met_a_fight = game.room() != room && game.is_under_attack();
    return is_done && game.is_alive() && !has_met_a_fight;
}

void Session::obey_outside_adventure(const Command& command) {
    if (options_.is_trial && command.verb >= Verb::save && command.verb <= Verb::saves) {
        return say("This is only a trial, which has no saved games.\n");
    }
    switch (command.verb) {
    case Verb::brief:
        detail_ = Detail::brief;
        return say("Rooms that you have seen will only be named. Type look to see one in full.\n");
    case Verb::verbose:
        detail_ = Detail::verbose;
        return say("Rooms will always be described in full.\n");
    case Verb::score:
        return say(Narrator{quest_}.score());
    case Verb::inventory:
        return say(Narrator{quest_}.inventory());
    case Verb::map:
        if (show_map_) {
            return show_map_();
        }
        return say(chart_as_text(quest_.game()));
    case Verb::hint:
        return give_hint();
    case Verb::help:
        return say(help);
    case Verb::undo:
        return undo();
    case Verb::restart:
        return restart();
    case Verb::save:
        return slots_.save_apart(quest_.save(), command.words);
    case Verb::restore:
    case Verb::saves:
        is_reading_ = true;
        return slots_.list(
            [this, command](const Saves& saves) { look_through_saves(command, saves); });
    case Verb::transcript:
        return export_file(requests_, adventure_->name + " transcript", ".txt",
                           bytes_of(transcript_),
                           [this](const std::string& news) { say(news + '\n'); });
    case Verb::quit:
        effects_.emplace_back(effect::Quit{});
        return say("Goodbye.\n");
    default:
        return say(command.words + '\n');
    }
}

bool Session::obey_in_adventure(const Command& command) {
    Narrator narrator{quest_};
    const int turns = quest_.turns();
    switch (command.verb) {
    case Verb::travel:
        return travel(command.words);
    case Verb::look:
        say(command.noun.empty() ? narrator.look() : *examine(quest_.game(), command.noun));
        return true;
    case Verb::rest:
        say(narrator.rest());
        return !quest_.game().is_under_attack();
    case Verb::go:
        say(narrator.go(command.direction, detail_));
        break;
    case Verb::flee:
        say(narrator.flee(detail_));
        break;
    case Verb::take:
        say(narrator.take(steps_to_take(quest_.game(), command.noun)));
        break;
    default:
        say(narrator.attack(command.verb == Verb::fight));
    }
    return quest_.turns() != turns;
}

bool Session::travel(const std::string& name) {
    const Game& game = quest_.game();
    const std::vector<RoomId> rooms = rooms_called(game, name);
    if (rooms.size() != 1) {
        say(rooms.empty() ? "You have seen no such room. Type go to, and the name of one.\n"
                          : ask_which(*adventure_, rooms));
        return false;
    }
    const auto route = route_to(game, rooms.front());
    if (!route || route->empty()) {
        say(route ? "You are there already.\n" : "You know of no way back there.\n");
        return route.has_value();
    }
    for (const Direction& way : *route) {
        say(Narrator{quest_}.go(way, &way == &route->back() ? detail_ : Detail::brief));
        if (!game.is_alive() || game.is_under_attack()) {
            return false;
        }
    }
    return true;
}

void Session::begin() {
    if (options_.resume) {
        resume(*std::exchange(options_.resume, std::nullopt));
    } else {
        say(Narrator{quest_}.open());
    }
}

void Session::restart() {
    if (!options_.reload) {
        return begin_afresh();
    }
    is_reading_ = true;
    requests_.compute(options_.reload, [this](Computed<Adventure>& reloaded) {
        is_reading_ = false;
        try {
            restart_in(reloaded.take());
        } catch (const InputError& error) {
            say(as_lines(fmt::format("[The files cannot be read again, so this is the adventure "
                                     "as it was. {}.]",
                                     error.what())) +
                '\n');
            begin_afresh();
        }
    });
}

/// Throws InputError, and changes nothing, if it cannot be played.
void Session::restart_in(Adventure reloaded) {
    const auto fault = std::ranges::find(reloaded.findings, Finding::Level::error, &Finding::level);
    if (fault != reloaded.findings.end()) {
        throw InputError(fault->file, fault->where, fault->message);
    }
    if (adventure_as_text(reloaded.files) != adventure_as_text(adventure_->files)) {
        say("[The files have changed, and have been read again.]\n");
        for (const Finding& warning : std::span{reloaded.findings}.first(
                 std::min<std::size_t>(reloaded.findings.size(), most_listed))) {
            say(as_lines('[' + describe(warning) + ".]"));
        }
        say("\n");
    }
    // The game in hand is saved from the adventure that it was played in.
    const auto played = std::exchange(reloaded_, std::make_unique<Adventure>(std::move(reloaded)));
    adventure_ = reloaded_.get();
    begin_afresh();
}

void Session::begin_afresh() {
    autosave_if(Autosave::on_closing);
    quest_ = Quest{*adventure_, ++options_.seed};
    hints_given_.clear();
    slots_.begin_another_game();
    say(Narrator{quest_}.open());
}

/// Each once, until all that apply have been given.
void Session::give_hint() {
    const std::vector<const Extra*> hints = hints_for(quest_.game());
    if (hints.empty()) {
        const auto left = adventure_->treasures_to_find - std::ssize(quest_.game().looted());
        return say(as_lines(fmt::format("There are no hints for this. You have {} still to find. "
                                        "Not every way out is described, so try them all.",
                                        text::counted(left, "treasure"))));
    }
    const auto is_new = [this](const Extra* hint) { return !hints_given_.contains(hint); };
    if (std::ranges::none_of(hints, is_new)) {
        hints_given_.clear();
    }
    const Extra* const hint = *std::ranges::find_if(hints, is_new);
    hints_given_.insert(hint);
    say(as_lines(hint->text));
}

void Session::undo() {
    if (quest_.turns() == 0) {
        say("There is nothing to undo.\n");
        return;
    }
    quest_.undo();
    has_changed_ = true;
    say("[Undone.]\n" + Narrator{quest_}.look());
}

void Session::restore(const StoredFile& file) {
    try {
        resume({file, Quest::restore(*adventure_, file)});
    } catch (const InputError& error) {
        say(fmt::format("That cannot be restored. {}.\n", file.error.value_or(error.what())));
    }
}

void Session::resume(Opened<Quest> saved) {
    // It may be some other adventure's game that happens to fit, which must not be written over.
    const bool is_ours = Quest::is_of_this_edition(*adventure_, saved.file);
    autosave_if(Autosave::on_closing);
    quest_ = std::move(saved.game);
    slots_.begin_another_game(is_ours ? saved.file : StoredFile{});
    if (options_.is_trial) {
        return say("[Carrying on, with your changes.]\n" + Narrator{quest_}.look());
    }
    if (!is_ours) {
        say("[This was saved in a different edition of the adventure.]\n");
    }
    say(fmt::format("[Restored “{}”.]\n", saved.file.name) + Narrator{quest_}.look());
    if (!quest_.game().is_alive()) {
        say("You are dead, but you can undo that.\n");
    }
}

void Session::report(const SaveSlots::Outcome& outcome) {
    say(outcome.message() + (outcome.kind == SaveSlots::Outcome::Kind::failed ? "\n" : ".\n"));
}

void Session::look_through_saves(const Command& command, const Saves& saves) {
    is_reading_ = false;
    const std::vector<StoredFile>& files = saves.files;
    const std::string& name = command.words;
    auto chosen = std::ranges::find_if(files, [&](const StoredFile& file) {
        return name.empty() ? !SaveSlots::is_autosave(file.name)
                            : text::equal_ignoring_case(file.name, name);
    });
    if (const auto exact = std::ranges::find(files, name, &StoredFile::name);
        exact != files.end()) {
        chosen = exact;
    }
    if (saves.error) {
        say(*saves.error + '\n');
    } else if (files.empty()) {
        say("There are no saved games of this adventure.\n");
    } else if (command.verb == Verb::restore && chosen != files.end()) {
        is_reading_ = true;
        slots_.read(chosen->name, [this](const StoredFile& file) {
            is_reading_ = false;
            restore(file);
        });
    } else {
        if (command.verb == Verb::restore && !name.empty()) {
            say(fmt::format("No game is saved as “{}”. ", name));
        }
        say("To go back to one of these, type restore and its name:\n");
        for (const StoredFile& file : files) {
            say(fmt::format("  {:32} {}\n", file.name, file.date));
        }
    }
}

void Session::autosave_if(Autosave when) {
    // After a failure, there may be room by the next command, or by closing time.
    if (options_.autosave >= when &&
        (std::exchange(has_changed_, false) || slots_.is_autosave_failing())) {
        slots_.autosave(quest_.save());
    }
}

} // namespace coverdisc::advent
