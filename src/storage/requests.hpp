#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"

#include <functional>
#include <map>

namespace coverdisc {

/// A program's requests to storage. It gives each an id, and keeps what is to be done with the
/// answer.
class Requests {
public:
    /// Requests are added to `effects`.
    explicit Requests(Effects& effects) : effects_(&effects) {}
    Requests(const Requests&) = delete;
    Requests& operator=(const Requests&) = delete;
    ~Requests() = default;

    void read(effect::Read request, std::function<void(const event::ReadDone&)> then);
    void write(effect::Write request, std::function<void(const event::WriteDone&)> then);
    /// Passes on any effect of a program that runs inside this one. If it is a request,
    /// `step_inner` is given the answer, under the id that the inner program chose.
    void forward(Effect effect, std::function<void(const Event&)> step_inner);

    /// False if `event` is not an answer from storage.
    bool take_answer(const Event& event);

private:
    Effects* effects_;
    RequestId last_id_ = 0;
    std::map<RequestId, std::function<void(const Event&)>> waiting_;
};

bool is_request(const Effect& effect);
/// Nothing unless it is an answer from storage.
std::optional<RequestId> id_answered_by(const Event& event);

} // namespace coverdisc
