#pragma once

#include "driver/network.hpp"
#include "storage/requests.hpp"
#include "storage/storage.hpp"

#include <deque>
#include <map>
#include <memory>
#include <set>

namespace coverdisc::host {

/// Whether some work has been done. With `must_finish` it returns only when it has.
using Job = std::function<bool(bool must_finish)>;
/// Begins the work of an effect::Compute, to go on while the program takes other steps.
using StartJob = std::function<Job(std::function<void()> work)>;

/// Steps a program, passes its requests to storage, and brings it the answers. This much is the
/// same with a screen or without.
class Dispatcher {
public:
    using Step = std::function<Effects(const Event&)>;
    using OtherEffects = std::function<void(const Effect&)>;

    /// The storage must outlive it.
    Dispatcher(Storage& storage, Step step, OtherEffects others = {})
        : storage_(&storage), step_(std::move(step)), others_(std::move(others)) {}

    /// It must outlive the dispatcher. Without one, every effect::Fetch fails.
    void set_network(Network* network) { network_ = network; }
    bool polls_network() const { return network_ != nullptr && network_->is_busy(); }
    /// Without one, slow work is done as soon as the step that asks for it is over.
    void set_job_starter(StartJob start) { start_job_ = std::move(start); }
    /// Waits for those that have begun. From then on there is no starter.
    void finish_jobs();

    void deliver(const Event& event);
    /// Delivers the next answer that has come. False if there is none.
    bool deliver_an_answer();
    /// Delivers `event`, and then answers for as long as they have come or a server owes them.
    void deliver_with_answers(const Event& event);

    bool awaits_answers() const { return unanswered_ > 0; }
    bool was_asked_to_quit() const { return was_asked_to_quit_; }
    /// Throws std::runtime_error if the last write to any folder failed, other than to the
    /// settings. It is for when there is no screen left to say so.
    void require_saved() const;

private:
    void request(const effect::Write& write);
    void request(const effect::Compute& slow);
    void request(const effect::Fetch& fetch);
    void collect_jobs(bool must_finish);

    /// Shared with the storage, which may answer after the dispatcher has gone.
    struct Inbox {
        std::deque<Event> answers;
        std::map<StorageFolder, std::string> failures;
    };

    Storage* storage_;
    Network* network_ = nullptr;
    std::set<RequestId> in_background_;
    Step step_;
    OtherEffects others_;
    std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
    StartJob start_job_;
    std::vector<std::pair<RequestId, Job>> jobs_;
    int unanswered_ = 0;
    bool was_asked_to_quit_ = false;
};

/// For a host that has no program running, and whose storage answers at once: carries out the
/// requests that `start` makes, and all that follow from them.
void run_requests(Storage& storage, const std::function<void(Requests&)>& start,
                  Network* network = nullptr);

} // namespace coverdisc::host
