#pragma once

#include "driver/driver.hpp"

#include <nlohmann/json.hpp>

#include <memory>
#include <string>

namespace coverdisc::test {

/// Sits at a program, with a keyboard and a mouse.
class User {
public:
    enum class Keeps { saves, saves_and_settings };

    explicit User(std::unique_ptr<Program> program, Keeps keeps = Keeps::saves);

    /// Lines of a play script, with semicolons between them.
    void does(const std::string& lines);
    void clicks(Point at, const std::string& button = "select");

    host::Driver& driver() { return driver_; }
    Image screen() const { return program_->picture(); }
    nlohmann::json state() const { return nlohmann::json::parse(program_->state()); }

private:
    std::unique_ptr<Program> program_;
    host::Driver driver_;
};

} // namespace coverdisc::test
