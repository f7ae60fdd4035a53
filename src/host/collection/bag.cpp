#include "host/collection/bag.hpp"

#include "formats/base/percent.hpp"
#include "formats/volumes/host/folder.hpp"
#include "host/collection/sha256.hpp"
#include "host/collection/staged_folder.hpp"
#include "host/posix/extracted_files.hpp"
#include "host/posix/replacing.hpp"
#include "host/posix/safe_write.hpp"
#include "host/posix/threads.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

struct PayloadFile {
    std::string path; ///< From the top of the bag.
    std::uint64_t size = 0;
    std::string hash;
};

/// From what is on the disc, since a manifest must name every file there, sidecars and all.
std::vector<PayloadFile> hash_payload(const fs::path& bag, int threads,
                                      const std::function<void()>& progress) {
    std::vector<PayloadFile> files;
    for (const fs::directory_entry& item : fs::recursive_directory_iterator{bag / "data"}) {
        if (!item.is_directory()) {
            files.push_back({item.path().lexically_relative(bag).string()});
        }
    }
    std::ranges::sort(files, {}, &PayloadFile::path);
    std::atomic<std::size_t> next = 0;
    run_in_threads(threads, [&](int thread) {
        for (std::size_t i = next++; i < files.size(); i = next++) {
            const Source source = open_file(bag / files[i].path);
            files[i].size = source.size();
            files[i].hash = sha256(source);
            if (thread == 0) {
                progress();
            }
        }
    });
    return files;
}

/// Section 2.1.3 escapes only CR, LF and % itself.
std::string manifest_line(const std::string& hash, const std::string& path) {
    const auto is_safe = [](std::uint8_t code, std::size_t) {
        return code != '\r' && code != '\n';
    };
    return hash + "  " + percent_encoded(path, is_safe) + '\n';
}

void write_tag_files(const StagedFolder& staged, const std::vector<PayloadFile>& payload,
                     std::string info, const std::string& faults) {
    std::string manifest;
    std::uint64_t size = 0;
    for (const PayloadFile& file : payload) {
        manifest += manifest_line(file.hash, file.path);
        size += file.size;
    }
    info += fmt::format("Payload-Oxum: {}.{}\n", size, payload.size());

    std::string tag_manifest;
    const auto write = [&](const std::string& name, std::string_view contents) {
        staged.write(name, bytes_of(contents));
        tag_manifest += manifest_line(sha256(bytes_of(contents)), name);
    };
    write("bagit.txt", "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n");
    write("bag-info.txt", info);
    write("manifest-sha256.txt", manifest);
    if (!faults.empty()) {
        write("faults.txt", faults);
    }
    staged.write("tagmanifest-sha256.txt", bytes_of(tag_manifest));
}

/// A file that is only in the old payload has no place in the new manifest, and may be the last
/// copy. One that is write-protected is never replaced.
void refuse_to_lose_files(const fs::path& old_payload, const fs::path& new_payload) {
    if (!fs::is_directory(fs::symlink_status(old_payload))) {
        return;
    }
    for (const fs::directory_entry& old : fs::recursive_directory_iterator{old_payload}) {
        const fs::path again = new_payload / old.path().lexically_relative(old_payload);
        if (!fs::exists(fs::symlink_status(again))) {
            throw WriteError(old.path(), "it is not among the files that are to be bagged; move it "
                                         "away, or make the bag in another folder");
        }
        if (!fs::is_directory(old.symlink_status())) {
            const Decision decision = decide_replacement(old.path(), true, [&] {
                return fs::is_regular_file(again) && has_contents(old.path(), {open_file(again)});
            });
            if (decision.action == Decision::Action::refuse) {
                throw WriteError(old.path(), decision.cause);
            }
        }
    }
}

} // namespace

Extracted extract_as_bag(const Collection& collection, const Extraction& extraction,
                         const Findings& findings, const std::string& software) {
    const StagedFolder staged{extraction.target};
    const fs::path& bag = staged.path();
    Extracted extracted = extract(collection, {.target = bag / "data", .needs_utf8 = true});

    // A bag that is valid may still lack what could not be read, and must not hide that.
    std::string faults;
    for (const Finding& finding : findings) {
        faults +=
            fmt::format("{}: {}\n", finding.level == Finding::Level::error ? "error" : "warning",
                        text::printable(describe(finding)));
    }
    // There is no Bagging-Date, so that the same disc always gives the same bag.
    const std::string info = fmt::format(
        "Bag-Software-Agent: {}\nExternal-Description: The files of {}, which is {}.{}\n", software,
        text::printable(collection.container.root.name()),
        text::printable(collection.container.description),
        faults.empty() ? "" : " faults.txt says what was wrong with it.");
    const auto progress = [&] { collection.progress(extracted.totals); };
    write_tag_files(staged, hash_payload(bag, collection.threads, progress), info, faults);
    if (!extraction.may_replace) {
        staged.commit(StagedFolder::Replacing::nothing);
        return extracted;
    }
    refuse_to_lose_files(extraction.target / "data", bag / "data");
    staged.commit(StagedFolder::Replacing::files_and_folders);
    if (faults.empty()) {
        std::error_code none;
        fs::remove(extraction.target / "faults.txt", none);
    }
    return extracted;
}

} // namespace coverdisc::host
