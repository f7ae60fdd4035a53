#include "advent/workshop/workshop.hpp"

#include "advent/workshop/autosave.hpp"
#include "advent/world/layout.hpp"

#include <utility>

namespace coverdisc::advent::workshop {
namespace {

constexpr int frames_before_autosave = 5 * frames_per_second;
/// A large adventure is reviewed only in a pause, since the page has one thread to do it on.
constexpr std::size_t most_rooms_reviewed_at_once = 500;

mac::About about_workshop() {
    return {"the Workshop", "lantern", "Graph paper for AdVent adventures.",
            "Click a square to make a room, and type its description. Drag from room to room to "
            "join them, and click a way to lock it or make it one-way. The arrows choose a square, "
            "and with Shift they dig. Page Up and Page Down change the level. Escape goes back to "
            "the grid. F5 tries the adventure from the chosen room, and comes back."};
}

bool is_for_description(const Event& event) {
    const auto key = shortcut_in(event);
    return std::holds_alternative<event::Pasted>(event) ||
           (key && (key->character() || key->code == KeyCode::backspace));
}

} // namespace

Workshop::Workshop(Options options)
    : options_(std::move(options)),
      name_(options_.path.substr(options_.path.rfind('/') + 1)), editing_{Draft{
                                                                     std::move(options_.files)}},
      desktop_(options_.fonts, clock_, effects_, about_workshop()),
      saved_(options_.starts_unsaved ? -1 : editing_.draft.version()),
      autosaved_(editing_.draft.version()),
      autosaves_(autosave_folder(), requests_,
                 [this](const SaveSlots::Outcome& outcome) {
                     if (outcome.kind == SaveSlots::Outcome::Kind::failed) {
                         complain("Your changes cannot be autosaved, so save soon. " +
                                  outcome.cause);
                     }
                 }),
      export_folder_(requests_, options_.folders),
      export_form_(export_folder_,
                   {{"Floppy image, for a Mac emulator", ".dsk"}, {"Zip, for a friend", ".zip"}},
                   [this](int format, const std::string& name) {
                       export_as(format == 0 ? ExportKind::floppy : ExportKind::zip, name);
                   }) {
    make_windows();
}

Effects Workshop::step(const Event& event) {
    if (id_answered_by(event)) {
        requests_.take_answer(event);
    } else if (std::holds_alternative<event::Closing>(event) ||
               std::holds_alternative<event::Checkpoint>(event)) {
        autosave();
        return std::exchange(effects_, {});
    } else if (trial_) {
        step_trial(std::shared_ptr{trial_}, event);
    } else if (std::holds_alternative<event::Started>(event)) {
        look_for_unsaved_work();
    } else if (std::holds_alternative<event::Woken>(event)) {
        clock_.wake();
    } else {
        handle(event);
    }
    // A program has one timer, and a trial is using it.
    if (!trial_) {
        keep_up();
    }
    return std::exchange(effects_, {});
}

void Workshop::handle(const Event& event) {
    if (!desktop_.is_modal() && shortcut_in(event) == Key{KeyCode::escape}) {
        if (mac::Window* const front = desktop_.front_window();
            front != grid_.get() && front != room_.get()) {
            front->close();
        }
        desktop_.bring_to_front(*grid_);
    } else if (!desktop_.handle(event) && is_for_description(event)) {
        desktop_.open_window(room_);
        desktop_.handle(event);
    }
}

void Workshop::keep_up() {
    const Draft& draft = editing_.draft;
    if (reviewed_ != draft.version() && !is_reviewing_) {
        if (draft.rooms().size() <= most_rooms_reviewed_at_once || !editing_.review) {
            start_review();
        } else if (!review_timer_.is_running()) {
            review_timer_.start(frames_per_second, [this] { start_review(); });
        }
    }
    if (options_.autosave && autosaved_ != draft.version() && !autosave_timer_.is_running()) {
        autosave_timer_.start(frames_before_autosave, [this] { autosave(); });
    }
    desktop_.refresh(menus());
}

void Workshop::start_review() {
    is_reviewing_ = true;
    reviewed_ = editing_.draft.version();
    requests_.compute(
        [name = name_, files = editing_.draft.files()] { return review(name, files); },
        [this](Computed<Review>& result) {
            is_reviewing_ = false;
            editing_.review = std::make_shared<Review>(result.take());
        });
}

void Workshop::try_it(Coordinates from) {
    requests_.compute(
        [name = name_, files = editing_.draft.files()] { return review(name, files); },
        [this, from](Computed<Review>& result) { start_trial(result.take(), from); });
}

void Workshop::start_trial(Review reviewed, Coordinates from) {
    if (const Finding* const error = reviewed.error()) {
        return complain("It cannot be played yet. " + describe(*error) + '.');
    }
    const auto trial = std::make_shared<Trial>(Trial{std::move(reviewed.adventure)});
    Adventure& adventure = trial->adventure;
    const Layout layout{adventure.files.rooms};
    const auto start_at = [&](Coordinates at) {
        adventure.start = layout.find(at);
        adventure.carried_at_start = reviewed.walkthrough.carried_into(adventure, adventure.start);
        return adventure.start != RoomId::none;
    };
    SessionOptions session{.seed = options_.seed++, .autosave = Autosave::never, .is_trial = true};
    std::string remark;
    if (paused_ && paused_->adventure.room(paused_->game->quest().game().room()).at == from &&
        paused_->game->quest().game().is_alive() && paused_->game->quest().turns() > 0 &&
        start_at(paused_->adventure.room(paused_->adventure.start).at)) {
        try {
            const StoredFile played{.contents = paused_->game->quest().save()};
            session.resume = {played, Quest::restore(adventure, played)};
        } catch (const InputError&) {
            session.resume.reset();
            remark = "[The moves of the last trial no longer fit, so this is a new one.]\n";
        }
    }
    if (trial_ || (!session.resume && !start_at(from))) {
        return;
    }
    if (!session.resume && from != start_coordinates) {
        adventure.files.introduction.clear();
    }
    adventure.files.introduction.insert(0, remark);
    autosave();
    trial->game = make_program(adventure, std::move(session), options_.fonts);
    trial_ = trial;
    step_trial(trial, event::Started{});
}

void Workshop::step_trial(const std::shared_ptr<Trial>& trial, const Event& event) {
    for (Effect& effect : trial->game->step(event)) {
        if (std::holds_alternative<effect::Quit>(effect)) {
            end_trial();
        } else if (trial == trial_ || is_request(effect)) {
            requests_.forward(std::move(effect),
                              [this, trial](const Event& answer) { step_trial(trial, answer); });
        }
    }
}

void Workshop::end_trial() {
    if (trial_) {
        editing_.cursor = trial_->adventure.room(trial_->game->quest().game().room()).at;
        paused_ = std::exchange(trial_, nullptr);
        clock_.wake();
    }
}

TextWanted Workshop::text_wanted() const {
    if (trial_) {
        return trial_->game->text_wanted();
    }
    const mac::Window* const front = desktop_.front_window();
    const bool is_writing = !desktop_.has_dialogue() && front != nullptr && front->has_caret();
    return is_writing ? TextWanted::field : desktop_.text_wanted();
}

std::string Workshop::state() const {
    const auto [x, y, z] = editing_.cursor;
    const Point middle = grid_->middle_of(editing_.cursor);
    const Room* const room = editing_.room();
    JsonArray faults;
    for (const Review::Remark& fault :
         editing_.review ? editing_.review->faults : std::vector<Review::Remark>{}) {
        faults.emplace_back(fault.text);
    }
    return JsonObject{{"at", JsonArray{x, y, z}},
                      {"square", JsonObject{{"x", middle.x}, {"y", middle.y}}},
                      {"description", room != nullptr ? Json{room->description} : Json{}},
                      {"rooms", editing_.draft.rooms().size()},
                      {"changed", is_changed()},
                      {"verdict", editing_.review ? Json{editing_.review->verdict()} : Json{}},
                      {"faults", faults},
                      {"trial", Json::from_text(trial_ ? trial_->game->state() : "null")},
                      {"windows", desktop_.windows_state()}}
        .text();
}

std::shared_ptr<EditorProgram> make_workshop(Options options) {
    return std::make_shared<Workshop>(std::move(options));
}

} // namespace coverdisc::advent::workshop
