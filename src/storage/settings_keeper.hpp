#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"
#include "formats/base/findings.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>
#include <vector>

namespace coverdisc {

/// Keeps some settings in step with their file, which a person or another copy may also change.
/// A file that it cannot read is never written over.
///
/// `Settings` names its `program`, lists its `members()`, and can `read()` and `write()` itself.
template <class Settings>
class SettingsKeeper {
public:
    using Tell = std::function<void(const std::string&)>;

    /// `in_use` must outlive it.
    SettingsKeeper(Settings& in_use, Tell tell) : in_use_(&in_use), tell_(std::move(tell)) {}

    static effect::Recall request_to_recall() { return {Settings::program}; }

    /// Nothing unless there is a change to keep, and a file to keep it in.
    std::optional<effect::Remember> request_to_remember() {
        if (!file_ || sent_ == *in_use_) {
            return std::nullopt;
        }
        sent_ = *in_use_;
        return effect::Remember{Settings::program, in_use_->write(*file_), file_->contents};
    }

    /// Ignores the answers for other programs.
    void hear(const event::Recalled& answer) {
        if (answer.program != Settings::program) {
            return;
        }
        if (answer.write_error) {
            tell_once("The settings are not saved. " + *answer.write_error);
        } else if (answer.read_error) {
            leave_alone(*answer.read_error);
        } else {
            take_on(answer.file);
        }
    }

private:
    /// Unless the user has just chosen otherwise.
    template <class Value>
    static void take_their_change(Value& ours, const Value& was, const Value& theirs) {
        if (ours == was) {
            ours = theirs;
        }
    }

    /// Where both have changed a list, each one's additions and removals hold.
    template <class Item>
    static void take_their_change(std::vector<Item>& ours, const std::vector<Item>& was,
                                  const std::vector<Item>& theirs) {
        if (ours == was) {
            ours = theirs;
            return;
        }
        const auto is_in = [](const std::vector<Item>& list, const Item& item) {
            return std::ranges::count(list, item) > 0;
        };
        std::erase_if(ours, [&](const Item& i) { return is_in(was, i) && !is_in(theirs, i); });
        auto place = std::ranges::find_first_of(ours, was);
        for (const Item& item : theirs) {
            if (!is_in(was, item) && !is_in(ours, item)) {
                place = ours.insert(place, item) + 1;
            }
        }
    }

    void take_on(const StoredFile& file) {
        try {
            const Settings theirs = Settings::read(file);
            const auto merge = [&](auto Settings::*setting) {
                take_their_change(in_use_->*setting, in_file_.*setting, theirs.*setting);
            };
            std::apply([&](auto... members) { (merge(members), ...); }, Settings::members());
            // If the file is just as it was, a write has had no effect, and nor would another.
            if (!file_ || file_->contents != file.contents) {
                sent_ = theirs;
            }
            file_ = file;
            in_file_ = theirs;
        } catch (const InputError& error) {
            leave_alone(error.what());
        }
    }

    void leave_alone(const std::string& fault) {
        file_.reset();
        tell_once("The settings file is not used, and is left as it is. " + fault);
    }

    void tell_once(const std::string& news) {
        if (std::exchange(last_told_, news) != news) {
            tell_(news);
        }
    }

    Settings* in_use_;
    Tell tell_;
    /// As it was last read. Nothing until then, or if it could not be.
    std::optional<StoredFile> file_;
    Settings in_file_;
    /// What has been sent since, so that it is not sent again.
    Settings sent_;
    std::string last_told_;
};

} // namespace coverdisc
