#include "host/collection/extraction.hpp"

#include "formats/base/percent.hpp"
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

class Extractor final : public CollectionVisitor {
public:
    Extractor(const Collection& collection, const Extraction& extraction)
        : collection_(collection), may_replace_(extraction.may_replace),
          needs_utf8_(extraction.needs_utf8),
          tell_progress_(collection.progress), within_{Destination{extraction.target}} {
        collection_.access.report = [this,
                                     tell = collection.access.report](const Finding& finding) {
            if (finding.level == Finding::Level::error) {
                faulty_paths_.insert(finding.file);
            }
            tell(finding);
        };
        collection_.progress = [this](const Totals& totals) {
            extracted_.totals = totals;
            tell_progress_(totals);
        };
    }

    Extracted extract() {
        extracted_.totals = walk(collection_, *this);
        return extracted_;
    }

    InOrder examine(Member& member) override {
        if (member.inside != nullptr) {
            return [this, &member] { enter(member); };
        }
        member.unpack();
        return [this, &member] { write(member); };
    }

    void leave(Member& member) override {
        set_date(within_.back().path(), member.entry.modified);
        within_.pop_back();
        const Container* const container = member.container;
        // A container is kept too if its folder does not have all that it does, such as a resource
        // fork, audio tracks or a cue sheet's own text.
        if (container != nullptr &&
            (member.entry.resource.size > 0 || !container->coverage.unread.empty() ||
             container->format->role == Role::pointer || has_fault_in(member.inside->path()))) {
            write(member);
            ++extracted_.containers_kept;
        }
    }

private:
    void write(Member& member) {
        Entry& entry = member.entry;
        const Source data = member.folder.data(entry);
        Source resource;
        try {
            resource = member.folder.open(entry, &Entry::resource);
        } catch (const InputError& error) {
            if (data.size() == 0) {
                throw;
            }
            Finding fault = error.finding();
            fault.message += " (its data fork is extracted)";
            member.access.report(fault);
            entry.resource = entry.companion = {};
        }

        const HostName name = name_for(member, entry);
        std::vector<ExtractedFile> files{{here(name.text), {data}, entry.modified}};
        write_with_sidecars(entry, name, resource, std::move(files));
    }

    void enter(const Member& member) {
        const Entry entry =
            member.container == nullptr ? member.entry : Entry::folder(member.entry.name);
        const HostName name = name_for(member, entry);
        make_folder(here(name.text), may_replace_);
        member.attempt([&] { write_with_sidecars(entry, name, {}, {}); });
        within_.emplace_back(here(name.text));
    }

    HostName name_for(const Member& member, const Entry& entry) {
        if (!needs_utf8_ || text::is_utf8(entry.name)) {
            return within_.back().name_for(entry);
        }
        Entry renamed = entry;
        renamed.name = percent_encoded_where(
            entry.name, [](std::uint8_t code, std::size_t) { return code >= 0x80; });
        member.access.warn(member.folder.path_of(member.entry), "",
                           "it is renamed '" + renamed.name + "', because a bag's names are UTF-8");
        return within_.back().name_for(renamed);
    }

    fs::path here(const std::string& name) const { return within_.back().path() / name; }

    bool has_fault_in(const std::string& path) const {
        const auto inner = faulty_paths_.lower_bound(path + '/');
        return faulty_paths_.contains(path) ||
               (inner != faulty_paths_.end() && inner->starts_with(path + '/'));
    }

    void write_with_sidecars(const Entry& entry, const HostName& name, const Source& resource,
                             std::vector<ExtractedFile> files) {
        const fs::path path = here(std::string{companion_prefix} + name.text);
        const std::vector<Source> companion = apple_double_for(entry, name.is_shortened, resource);
        if (!companion.empty()) {
            files.push_back({path, companion, entry.modified});
        }
        if (needs_inf(entry)) {
            files.push_back({here(name.text + ".inf"), {inf_for(entry)}});
        }
        Totals so_far = extracted_.totals;
        write_together(files, may_replace_, [&](std::uint64_t count) {
            so_far.bytes += count;
            tell_progress_(so_far);
        });
        if (may_replace_ && !entry.is_folder && companion.empty()) {
            // An old one would lend the new file its resource fork.
            std::error_code none;
            fs::remove(path, none);
        }
    }

    Collection collection_;
    bool may_replace_;
    bool needs_utf8_;
    std::function<void(const Totals&)> tell_progress_;
    std::vector<Destination> within_;
    std::set<std::string> faulty_paths_;
    Extracted extracted_;
};

} // namespace

Extracted extract(const Collection& collection, const Extraction& extraction) {
    std::error_code error;
    fs::create_directories(extraction.target, error);
    if (error) {
        throw WriteError(extraction.target, error.message());
    }
    clear_up_after_kill(extraction.target);
    return Extractor{collection, extraction}.extract();
}

} // namespace coverdisc::host
