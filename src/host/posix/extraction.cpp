#include "host/posix/extraction.hpp"

#include "formats/base/text.hpp"
#include "formats/riscos/inf.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/mac/apple_single.hpp"
#include "formats/volumes/sidecars.hpp"
#include "host/posix/extracted_files.hpp"
#include "host/posix/safe_write.hpp"
#include "host/posix/temporary_file.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <utility>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

/// A suffix and a date give both of a file's words back, unless the date is one that file systems
/// cannot hold. That is so of BBC Micro addresses, which only look like a type and a date.
bool needs_inf(const Entry& entry) {
    const auto time = entry.stamp ? entry.stamp->time() : std::nullopt;
    return entry.inf.size > 0 ||
           (time && *time <= Time::from_unix(std::numeric_limits<std::int32_t>::min()));
}

bool needs_companion(const Entry& entry) {
    return entry.resource.size > 0 || entry.finder != mac::FinderInfo{} ||
           (entry.created && !entry.is_folder);
}

Source inf_for(const Entry& entry) {
    if (entry.inf.size > 0) {
        return entry.inf.open();
    }
    std::string name = entry.name;
    std::ranges::replace(name, '.', '/');
    return Source{riscos::write_inf({riscos::to_latin1(name), *entry.stamp})};
}

/// A folder that is being filled.
class Destination {
public:
    explicit Destination(fs::path path) : path_(std::move(path)) {}

    const fs::path& path() const { return path_; }

    /// One that no earlier member has.
    HostName name_for(const Entry& entry) {
        for (int& copy = copies_[to_host_name(entry).text];;) {
            HostName name = to_host_name(entry, ++copy);
            if (!is_taken(name.text) && !(needs_inf(entry) && is_taken(name.text + ".inf"))) {
                take(name.text);
                take(needs_inf(entry) ? name.text + ".inf" : name.text);
                return name;
            }
        }
    }

private:
    void take(const std::string& name) { taken_[text::lower_case(name)].insert(name); }

    /// Some file systems ignore letter case.
    bool is_taken(const std::string& name) const {
        const auto alike = taken_.find(text::lower_case(name));
        std::error_code not_there;
        return alike != taken_.end() &&
               (alike->second.contains(name) ||
                fs::equivalent(path_ / name, path_ / *alike->second.begin(), not_there));
    }

    fs::path path_;
    std::map<std::string, int> copies_;
    std::map<std::string, std::set<std::string>> taken_;
};

class Extractor final : public Visitor {
public:
    Extractor(const Extraction& extraction, const Access& access)
        : extraction_(&extraction), access_(access), within_{Destination{extraction.target}} {
        access_.report = [this, tell = access.report](const Finding& finding) {
            if (finding.level == Finding::Level::error) {
                faulty_paths_.insert(finding.file);
            }
            tell(finding);
        };
    }

    Extracted extract(const Volume& root) {
        walk(root, access_, *this, extraction_->layers);
        return extracted_;
    }

    void file(const Volume& folder, const Entry& member) override {
        const Source data = folder.data(member);
        Entry entry = member;
        Source resource;
        try {
            resource = folder.open(entry, &Entry::resource);
        } catch (const InputError& error) {
            if (data.size() == 0) {
                throw;
            }
            Finding fault = error.finding();
            fault.message += " (its data fork is extracted)";
            access_.report(fault);
            entry.resource = entry.companion = {};
        }

        const HostName name = within_.back().name_for(entry);
        std::vector<ExtractedFile> files{{here(name.text), {data}, entry.modified}};
        write_with_sidecars(entry, name, resource, std::move(files));
        ++extracted_.files;
    }

    void enter(const Entry& member, const Volume& inside, const Container* container) override {
        const Entry entry = container == nullptr ? member : Entry::folder(member.name);
        const HostName name = within_.back().name_for(entry);
        make_folder(here(name.text), extraction_->may_replace);
        try {
            write_with_sidecars(entry, name, {}, {});
        } catch (const InputError& error) {
            access_.report(error.finding());
        }
        within_.emplace_back(here(name.text));
        origins_.push_back(inside.path());
    }

    void leave(const Entry& entry) override {
        set_date(within_.back().path(), entry.modified);
        within_.pop_back();
        const bool is_incomplete = has_fault_in(origins_.back());
        origins_.pop_back();
        // A container is kept too if its folder does not have all that it does.
        if (!entry.is_folder && (is_incomplete || entry.resource.size > 0)) {
            file({"", "", {}}, entry);
        }
    }

private:
    fs::path here(const std::string& name) const { return within_.back().path() / name; }

    bool has_fault_in(const std::string& path) const {
        const auto inner = faulty_paths_.lower_bound(path + '/');
        return faulty_paths_.contains(path) ||
               (inner != faulty_paths_.end() && inner->starts_with(path + '/'));
    }

    void write_with_sidecars(const Entry& entry, const HostName& name, const Source& resource,
                             std::vector<ExtractedFile> files) {
        const fs::path path = here(std::string{companion_prefix} + name.text);
        if (entry.companion.size > 0 && !name.is_shortened) {
            files.push_back({path, {entry.companion.open()}, entry.modified});
        } else if (needs_companion(entry) || name.is_shortened) {
            const Source header{write_apple_double_header(entry, name.is_shortened)};
            files.push_back({path, {header, resource}, entry.modified});
        }
        const bool has_companion = !files.empty() && files.back().path == path;
        if (needs_inf(entry)) {
            files.push_back({here(name.text + ".inf"), {inf_for(entry)}});
        }
        write_together(files, extraction_->may_replace, [this](std::uint64_t count) {
            extracted_.bytes += count;
            extraction_->progress(extracted_);
        });
        if (extraction_->may_replace && !entry.is_folder && !has_companion) {
            // An old one would lend the new file its resource fork.
            std::error_code none;
            fs::remove(path, none);
        }
    }

    const Extraction* extraction_;
    Access access_;
    std::vector<Destination> within_;
    /// The paths that the open folders are being filled from.
    std::vector<std::string> origins_;
    std::set<std::string> faulty_paths_;
    Extracted extracted_;
};

} // namespace

Extracted extract(const Volume& root, const Extraction& extraction, const Access& access) {
    std::error_code error;
    fs::create_directories(extraction.target, error);
    if (error) {
        throw WriteError(extraction.target, error.message());
    }
    clear_up_after_kill(extraction.target);
    return Extractor{extraction, access}.extract(root);
}

} // namespace coverdisc::host
