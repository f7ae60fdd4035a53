#pragma once

#include "acorn/dialogue.hpp"
#include "core/event.hpp"

#include <functional>
#include <string>
#include <vector>

namespace coverdisc::acorn {

/// Asks for a line of text, such as a name to save under.
class NameDialogue final : public Dialogue {
public:
    /// If the name is that of one of `existing`, it warns that the file will be replaced.
    NameDialogue(std::string title, std::string verb, std::function<void(std::string)> then,
                 std::vector<StoredFile> existing = {});

    ui::Widgets widgets() override;

private:
    std::string verb_;
    std::string name_;
    std::function<void(std::string)> then_;
    std::vector<StoredFile> existing_;
};

/// Asks which of the user's files to open.
class OpenDialogue final : public Dialogue {
public:
    using Summarise = std::function<std::string(const StoredFile&)>;

    /// What `summarise` says of the chosen file is shown under the list. It is asked after every
    /// event.
    OpenDialogue(std::string title, std::vector<StoredFile> files,
                 std::function<void(StoredFile)> open, Summarise summarise = {});

    ui::Widgets widgets() override;

private:
    std::vector<StoredFile> files_;
    std::function<void(StoredFile)> open_;
    Summarise summarise_;
    int chosen_ = 0;
};

} // namespace coverdisc::acorn
