#include "host/posix/extraction.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/host_sidecars.hpp"
#include "formats/volumes/sidecars.hpp"
#include "host/posix/extracted_files.hpp"
#include "host/posix/safe_write.hpp"
#include "host/posix/temporary_file.hpp"

#include <map>
#include <set>
#include <utility>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

/// A folder that is being filled.
class Destination {
public:
    explicit Destination(fs::path path) : path_(std::move(path)) {}

    const fs::path& path() const { return path_; }

    /// A name that no earlier member has taken.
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
        const bool has_more = container != nullptr && (!container->coverage.unread.empty() ||
                                                       container->format->role == Role::pointer);
        origins_.push_back({inside.path(), has_more});
    }

    void leave(const Entry& entry) override {
        set_date(within_.back().path(), entry.modified);
        within_.pop_back();
        const bool is_incomplete = origins_.back().has_more || has_fault_in(origins_.back().path);
        origins_.pop_back();
        // A container is kept too if its folder does not have all that it does.
        if (!entry.is_folder && (is_incomplete || entry.resource.size > 0)) {
            file({"", "", {}}, entry);
        }
    }

private:
    /// What an open folder is being filled from.
    struct Origin {
        std::string path;
        /// It has more than its entries, such as audio tracks or a cue sheet's own text.
        bool has_more = false;
    };

    fs::path here(const std::string& name) const { return within_.back().path() / name; }

    bool has_fault_in(const std::string& path) const {
        const auto inner = faulty_paths_.lower_bound(path + '/');
        return faulty_paths_.contains(path) ||
               (inner != faulty_paths_.end() && inner->starts_with(path + '/'));
    }

    void write_with_sidecars(const Entry& entry, const HostName& name, const Source& resource,
                             std::vector<ExtractedFile> files) {
        const fs::path path = here(std::string{companion_prefix} + name.text);
        const std::vector<Source> companion = apple_double_for(entry, name, resource);
        if (!companion.empty()) {
            files.push_back({path, companion, entry.modified});
        }
        if (needs_inf(entry)) {
            files.push_back({here(name.text + ".inf"), {inf_for(entry)}});
        }
        write_together(files, extraction_->may_replace, [this](std::uint64_t count) {
            extracted_.bytes += count;
            extraction_->progress(extracted_);
        });
        if (extraction_->may_replace && !entry.is_folder && companion.empty()) {
            // An old one would lend the new file its resource fork.
            std::error_code none;
            fs::remove(path, none);
        }
    }

    const Extraction* extraction_;
    Access access_;
    std::vector<Destination> within_;
    std::vector<Origin> origins_;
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
