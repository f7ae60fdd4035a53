#pragma once

#include "storage/requests.hpp"
#include "storage/storage.hpp"

#include <deque>
#include <map>
#include <memory>

namespace coverdisc::host {

/// Steps a program, passes its requests to storage, and brings it the answers. This much is the
/// same with a screen or without.
class Dispatcher {
public:
    using Step = std::function<Effects(const Event&)>;
    using OtherEffects = std::function<void(const Effect&)>;

    /// The storage must outlive it.
    Dispatcher(Storage& storage, Step step, OtherEffects others = {})
        : storage_(&storage), step_(std::move(step)), others_(std::move(others)) {}

    void deliver(const Event& event);
    /// Delivers the next answer that has come. False if there is none.
    bool deliver_an_answer();
    /// Delivers `event`, and then answers for as long as they have come.
    void deliver_with_answers(const Event& event);

    bool awaits_answers() const { return unanswered_ > 0; }
    bool was_asked_to_quit() const { return was_asked_to_quit_; }
    /// Throws std::runtime_error if the last write to any folder failed, other than to the
    /// settings. It is for when there is no screen left to say so.
    void require_saved() const;

private:
    void request(const effect::Write& write);

    /// Shared with the storage, which may answer after the dispatcher has gone.
    struct Inbox {
        std::deque<Event> answers;
        std::map<StorageFolder, std::string> failures;
    };

    Storage* storage_;
    Step step_;
    OtherEffects others_;
    std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
    int unanswered_ = 0;
    bool was_asked_to_quit_ = false;
};

/// For a host that has no program running, and whose storage answers at once: carries out the
/// requests that `start` makes, and all that follow from them.
void run_requests(Storage& storage, const std::function<void(Requests&)>& start);

} // namespace coverdisc::host
