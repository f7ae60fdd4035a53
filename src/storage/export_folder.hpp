#pragma once

#include "formats/base/files.hpp"
#include "storage/requests.hpp"

namespace coverdisc {

/// Whole paths. A host with no folders of the user's has neither, and downloads what is exported.
struct UserFolders {
    std::string current;
    std::string home;
};

/// The folder that the user is exporting to, which they may change by moving about.
class ExportFolder {
public:
    using Tell = std::function<void(const std::string&)>;
    /// Is given a question, and what to do if the answer is yes.
    using Ask = std::function<void(const std::string&, const std::function<void()>&)>;

    ExportFolder(Requests& requests, UserFolders folders)
        : requests_(&requests), path_(std::move(folders.current)), home_(std::move(folders.home)) {}

    bool can_change() const { return !path_.empty(); }
    const std::string& path() const { return path_; }
    std::string name() const;
    /// Folders first, each with a / at the end, and nothing hidden. Empty until storage answers.
    const std::vector<std::string>& contents() const { return contents_; }

    void list();
    /// `way` may be whole, or start with ~, or lead from here.
    void change_to(std::string_view way);
    /// Goes to any folder that is typed before a name, and gives the name alone.
    std::string follow(const std::string& typed);

    /// All or none. It asks before it replaces other contents, and then tells how it went.
    void write(const Files& files, const Ask& ask, const Tell& tell);

private:
    Requests* requests_;
    std::string path_;
    std::string home_;
    std::vector<std::string> contents_;
};

} // namespace coverdisc
