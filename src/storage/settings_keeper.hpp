#pragma once

#include "formats/base/findings.hpp"
#include "storage/requests.hpp"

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

    /// `in_use` and `requests` must outlive it.
    SettingsKeeper(Settings& in_use, Requests& requests, Tell tell)
        : in_use_(&in_use), requests_(&requests), tell_(std::move(tell)) {}

    /// Takes on whatever has changed in the file, at the next keep_in_step().
    void read_again() { wants_to_read_ = true; }

    /// For after every step. It has one request out at a time, so that no answer is stale.
    void keep_in_step() {
        if (is_waiting_) {
            return;
        }
        if (std::exchange(wants_to_read_, false)) {
            read();
        } else if (file_ && sent_ != *in_use_) {
            write();
        }
    }

    /// Whether the file has yet to be read, or read again.
    bool is_reading() const { return wants_to_read_ || is_reading_; }

private:
    static StorageFolder folder() { return {StorageFolder::Area::settings, ""}; }
    static std::string file_name() { return std::string{Settings::program} + ".json"; }

    void read() {
        is_waiting_ = is_reading_ = true;
        requests_->read({.folder = folder(), .names = {file_name()}},
                        [this](const event::ReadDone& answer) {
                            is_waiting_ = is_reading_ = false;
                            take_on(answer.files.at(0));
                        });
    }

    void write() {
        is_waiting_ = true;
        sent_ = *in_use_;
        const std::string contents = sent_.write(*file_);
        const auto note = [this, contents](const event::WriteDone& answer) {
            is_waiting_ = false;
            if (answer.is_conflict) {
                read_again();
            } else if (answer.error) {
                tell_once("The settings are not saved. " + *answer.error);
            } else {
                file_->contents = contents;
                in_file_ = sent_;
            }
        };
        requests_->write(
            {.folder = folder(), .changes = {{file_name(), contents, file_->contents}}}, note);
    }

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
        if (file.error) {
            leave_alone(*file.error);
            return;
        }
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
    Requests* requests_;
    Tell tell_;
    bool wants_to_read_ = true;
    bool is_reading_ = false;
    bool is_waiting_ = false;
    /// As it was last read. Nothing until then, or if it could not be.
    std::optional<StoredFile> file_;
    Settings in_file_;
    /// What has been sent since, so that it is not sent again.
    Settings sent_;
    std::string last_told_;
};

} // namespace coverdisc
