#include "driver/dispatcher.hpp"

#include <stdexcept>
#include <utility>

namespace coverdisc::host {

void Dispatcher::deliver(const Event& event) {
    for (const Effect& effect : step_(event)) {
        if (const auto* read = std::get_if<effect::Read>(&effect)) {
            ++unanswered_;
            storage_->read(*read,
                           [inbox = inbox_](Event e) { inbox->answers.push_back(std::move(e)); });
        } else if (const auto* write = std::get_if<effect::Write>(&effect)) {
            request(*write);
        } else if (const auto* slow = std::get_if<effect::Compute>(&effect)) {
            request(*slow);
        } else if (const auto* fetch = std::get_if<effect::Fetch>(&effect)) {
            request(*fetch);
        } else if (std::holds_alternative<effect::Quit>(effect)) {
            was_asked_to_quit_ = true;
        } else if (others_) {
            others_(effect);
        }
    }
}

void Dispatcher::request(const effect::Write& write) {
    // Settings, and files that are only being tidied away, are not the user's work.
    const bool is_work = write.folder.area != StorageFolder::Area::settings &&
                         !write.changes.empty() && write.changes.front().contents;
    ++unanswered_;
    storage_->write(write, [inbox = inbox_, folder = write.folder, is_work](Event answer) {
        inbox->failures.erase(folder);
        // After a conflict, the user is asked what to do.
        const auto& done = std::get<event::WriteDone>(answer);
        if (const auto& error = done.error; error && is_work && !done.is_conflict) {
            inbox->failures[folder] = *error;
        }
        inbox->answers.push_back(std::move(answer));
    });
}

void Dispatcher::request(const effect::Compute& slow) {
    ++unanswered_;
    if (start_job_) {
        jobs_.emplace_back(slow.id, start_job_(slow.work));
    } else {
        slow.work();
        inbox_->answers.emplace_back(event::ComputeDone{slow.id});
    }
}

void Dispatcher::request(const effect::Fetch& fetch) {
    if (fetch.is_background) {
        in_background_.insert(fetch.id);
    } else {
        ++unanswered_;
    }
    if (network_ == nullptr) {
        inbox_->answers.emplace_back(event::Fetched{fetch.id, 0, "there is no network"});
    } else {
        network_->fetch(fetch, [inbox = inbox_](event::Fetched answer) {
            inbox->answers.emplace_back(std::move(answer));
        });
    }
}

void Dispatcher::collect_jobs(bool must_finish) {
    std::erase_if(jobs_, [&](const auto& job) {
        const bool is_done = job.second(must_finish);
        if (is_done) {
            inbox_->answers.emplace_back(event::ComputeDone{job.first});
        }
        return is_done;
    });
}

void Dispatcher::finish_jobs() {
    start_job_ = nullptr;
    collect_jobs(true);
}

bool Dispatcher::deliver_an_answer() {
    collect_jobs(false);
    if (inbox_->answers.empty()) {
        return false;
    }
    const Event answer = std::move(inbox_->answers.front());
    inbox_->answers.pop_front();
    if (in_background_.erase(id_answered_by(answer).value()) == 0) {
        --unanswered_;
    }
    deliver(answer);
    return true;
}

void Dispatcher::deliver_with_answers(const Event& event) {
    deliver(event);
    while (true) {
        while (deliver_an_answer()) {
        }
        if (!awaits_answers() || !polls_network()) {
            return;
        }
        network_->poll(true);
    }
}

void Dispatcher::require_saved() const {
    if (!inbox_->failures.empty()) {
        throw std::runtime_error("it is not saved: " + inbox_->failures.begin()->second);
    }
}

void run_requests(Storage& storage, const std::function<void(Requests&)>& start, Network* network) {
    Effects effects;
    Requests requests{effects};
    Dispatcher dispatcher{storage, [&](const Event& event) {
                              if (!requests.take_answer(event)) {
                                  start(requests);
                              }
                              return std::exchange(effects, {});
                          }};
    dispatcher.set_network(network);
    dispatcher.deliver_with_answers(event::Started{});
}

} // namespace coverdisc::host
