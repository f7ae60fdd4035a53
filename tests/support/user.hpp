#pragma once

#include "driver/driver.hpp"
#include "host/posix/bot_processes.hpp"
#include "host/posix/disc_storage.hpp"
#include "storage/save_folder.hpp"

#include <nlohmann/json.hpp>

#include <memory>
#include <string>

namespace coverdisc::test {

/// Sits at a program, with a keyboard and a mouse.
class User {
public:
    enum class Keeps { saves, saves_and_settings };

    explicit User(std::shared_ptr<Program> program, Keeps keeps = Keeps::saves);

    /// Lines of a play script, with semicolons between them.
    void does(const std::string& lines);
    void clicks(Point at, const std::string& button = "select");

    host::Driver& driver() { return driver_; }
    Image screen() const { return program_->picture(); }
    nlohmann::json state() const { return nlohmann::json::parse(program_->state()); }

private:
    std::shared_ptr<Program> program_;
    host::DiscStorage storage_;
    host::BotProcesses bots_{host::Bot::usual_timeout};
    host::Driver driver_;
};

/// Read whole from the disc, newest first.
Saves saves_in(const SaveFolder& folder);

} // namespace coverdisc::test
