// What goes wrong on real machines, brought about for real.
#pragma once

#include "support/files.hpp"

#include <functional>
#include <string>

namespace coverdisc::test {

/// An empty home for the user's saves and settings, for as long as it lasts.
class FreshHome : public Scratch {
public:
    FreshHome();
    FreshHome(const FreshHome&) = delete;
    FreshHome& operator=(const FreshHome&) = delete;
    ~FreshHome();

private:
    std::string old_data_;
    std::string old_config_;
};

enum class Hardship { full_disc, read_only };

/// Does `work` while nothing can be written under `folder`. It must not print or assert.
void under(Hardship hardship, const fs::path& folder, const std::function<void()>& work);

/// Puts there what not even root can list: a link to itself.
void make_unreadable(const fs::path& folder);

enum class Fate { killed, finished, untraceable };

/// Does `work` in a child process, which is killed as it makes its `system_call`th call, from 0.
Fate kill_at(int system_call, const std::function<void()>& work);

/// Does `work(0)`, `work(1)`... in child processes at once. False if any threw.
bool in_processes(int copies, const std::function<void(int)>& work);

/// The names in a folder, hidden ones too, in order and with commas between.
std::string names_in(const fs::path& folder);

} // namespace coverdisc::test
