#include "driver/clerk.hpp"

#include "core/overloaded.hpp"
#include "host/posix/user_files.hpp"

#include <deque>
#include <stdexcept>
#include <utility>

namespace coverdisc::host {

void Clerk::deliver(const Event& event, const Step& step, const OtherEffects& others) {
    for (std::deque<Event> queue{event}; !queue.empty(); queue.pop_front()) {
        for (const Effect& effect : step(queue.front())) {
            std::visit(Overloaded{
                           [&](const effect::Store& e) {
                               event::Stored answer = store(e);
                               save_error_ = answer.error;
                               queue.emplace_back(std::move(answer));
                           },
                           [&](const effect::Fetch& e) { queue.emplace_back(fetch(e.shelf)); },
                           [&](const effect::Load& e) { queue.emplace_back(load(e.path)); },
                           [&](const effect::Export& e) { queue.emplace_back(export_file(e)); },
                           [&](const effect::WriteFolder& e) {
                               event::FolderWritten answer = write_folder(e);
                               save_error_ = answer.error;
                               queue.emplace_back(std::move(answer));
                           },
                           [&](const effect::Recall& e) {
                               if (keeps_settings_) {
                                   queue.emplace_back(recall(e));
                               }
                           },
                           [&](const effect::Remember& e) {
                               if (keeps_settings_) {
                                   queue.emplace_back(remember(e));
                               }
                           },
                           [&](const effect::Quit&) { was_asked_to_quit_ = true; },
                           [&](const auto&) {
                               if (others) {
                                   others(effect);
                               }
                           },
                       },
                       effect);
        }
    }
}

void Clerk::require_saved() const {
    if (save_error_) {
        throw std::runtime_error("it is not saved: " + *save_error_);
    }
}

} // namespace coverdisc::host
