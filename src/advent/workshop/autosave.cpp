#include "advent/workshop/autosave.hpp"

#include "advent/workshop/review.hpp"
#include "formats/base/percent.hpp"
#include "formats/modern/json_input.hpp"

namespace coverdisc::advent::workshop {
namespace {

constexpr JsonFormat draft_format{"coverdisc adventure autosave", 1};

/// It is read whatever its version, so that the user hears of one that is too new.
bool is_of(const StoredFile& header, const std::string& origin) {
    try {
        return percent_decoded(
                   JsonInput::parse(bytes_of(header.contents), "")["origin"].string()) == origin;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

SaveFolder autosave_folder() {
    return {"editor", "adventures"};
}

std::string write_autosave(const std::string& origin, const AdventureFiles& files) {
    JsonArray list;
    for (const auto& [name, text] : adventure_as_text(files)) {
        list.emplace_back(JsonObject{{"name", name}, {"text", text}});
    }
    JsonObject json = draft_format.header();
    // A path need not be UTF-8.
    json["origin"] = percent_encoded(origin, [](int code, std::size_t) { return code <= '~'; });
    json["files"] = one_to_a_line(list);
    return json.lines();
}

AdventureFiles read_autosave(const StoredFile& file) {
    std::map<std::string, Bytes> written;
    for (const JsonInput& item :
         JsonInput::parse(bytes_of(file.contents), file.name, draft_format)["files"].items()) {
        written.emplace(item["name"].string(), to_bytes(item["text"].string()));
    }
    return read_written(file.name, written).files;
}

void find_autosave(Requests& requests, const std::string& origin, const SaveFolder::Then& then) {
    const auto read_newest = [&requests, then](Saves headers) {
        headers.files.resize(std::min<std::size_t>(headers.files.size(), 1));
        autosave_folder().read(requests, headers.files, then);
    };
    autosave_folder().list(requests, [=, &requests](Saves saves) {
        if (saves.error) {
            then(std::move(saves));
            return;
        }
        autosave_folder().read_headers(
            requests, std::move(saves.files), "files",
            [origin](const StoredFile& header) { return is_of(header, origin); }, read_newest);
    });
}

} // namespace coverdisc::advent::workshop
