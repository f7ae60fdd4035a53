#include "storage/export_folder.hpp"

#include "formats/base/text.hpp"
#include "storage/save_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc {

std::string ExportFolder::name() const {
    if (!can_change()) {
        return "Downloads";
    }
    return path_ == "/" ? path_ : path_.substr(path_.rfind('/') + 1);
}

void ExportFolder::list() {
    contents_.clear();
    if (!can_change()) {
        return;
    }
    requests_->read({.folder = {StorageFolder::Area::user, path_}},
                    [this, path = path_](const event::ReadDone& answer) {
                        if (path != path_) {
                            return;
                        }
                        contents_.clear();
                        for (const StoredFile& file : answer.files) {
                            if (!file.name.starts_with('.')) {
                                contents_.push_back(file.name);
                            }
                        }
                        std::ranges::sort(contents_, {}, [](const std::string& name) {
                            return std::pair{!name.ends_with('/'), text::lower_case(name)};
                        });
                    });
}

void ExportFolder::change_to(std::string_view way) {
    if (!can_change()) {
        return;
    }
    std::string whole{way};
    if (way == "~" || way.starts_with("~/")) {
        whole.replace(0, 1, home_);
    } else if (!way.starts_with('/')) {
        whole = path_ + '/' + whole;
    }
    path_.clear();
    for (const std::string_view part : text::words(whole, "/")) {
        if (part == "..") {
            path_.resize(path_.empty() ? 0 : path_.rfind('/'));
        } else if (part != ".") {
            path_.append("/").append(part);
        }
    }
    path_.append(path_.empty() ? "/" : "");
    list();
}

std::string ExportFolder::follow(const std::string& typed) {
    const std::size_t name_start = typed.rfind('/') + 1;
    if (name_start > 0) {
        change_to(typed.substr(0, name_start));
    }
    return typed.substr(name_start);
}

void ExportFolder::write(const Files& files, const Ask& ask, const Tell& tell) {
    const auto request = std::make_shared<effect::Write>(
        effect::Write{.folder = can_change() ? StorageFolder{StorageFolder::Area::user, path_}
                                             : exports_folder()});
    for (const NamedBytes& file : files) {
        request->changes.push_back({file.name, to_string(file.bytes)});
    }
    const std::string& first = files.front().name;
    const std::string question = fmt::format("There is already a “{}”{} in {}. Replace it?", first,
                                             files.size() > 1 ? ", or its companion," : "", name());
    const std::string where = (can_change() ? path_ : name()) + (path_ == "/" ? "" : "/") + first;
    const auto report = [tell, where](const event::WriteDone& answer) {
        tell(answer.error ? "It is not exported. " + *answer.error : "Written to " + where);
    };
    const auto replace = [this, request, report] {
        for (effect::Write::Change& change : request->changes) {
            change.expected.reset();
        }
        requests_->write(*request, report);
    };
    requests_->write(*request, [ask, question, replace, report](const event::WriteDone& answer) {
        if (answer.is_conflict) {
            ask(question, replace);
        } else {
            report(answer);
        }
    });
}

} // namespace coverdisc
