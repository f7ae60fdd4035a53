#include "risk/editor/autosave.hpp"

#include "formats/base/base64.hpp"
#include "formats/base/percent.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/json_input.hpp"
#include "risk/map/conventions.hpp"

#include <algorithm>

namespace coverdisc::risk::editor {
namespace {

constexpr JsonFormat autosave_format{"coverdisc map autosave", 1};

JsonInput parse_autosave(const StoredFile& file) {
    return JsonInput::parse(bytes_of(file.contents), file.name, autosave_format);
}

/// It is read whatever its version, so that the user hears of one that is too new.
Origin origin_of(const StoredFile& file) {
    try {
        const JsonInput json = JsonInput::parse(bytes_of(file.contents), "");
        return {percent_decoded(json["origin"].string()), json["saved"].boolean()};
    } catch (const InputError&) {
        return {};
    }
}

std::string_view last_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

/// Version 0.1 knew a map in an archive by the archive's path, and some only by their last name.
bool may_be_same_map(const std::string& ours, const Origin& theirs,
                     const std::function<bool(const std::string&)>& has_gone) {
    const bool has_same_name = text::equal_ignoring_case(last_name(ours), last_name(theirs.path));
    if (theirs.path.starts_with("*/")) {
        return has_same_name;
    }
    return theirs.is_saved &&
           (ours.starts_with(theirs.path + '/') || (has_same_name && has_gone(theirs.path)));
}

} // namespace

SaveFolder autosave_folder() {
    return {"editor", "maps"};
}

std::string write_autosave(const Origin& origin, const MapFiles& files) {
    // Base64 needs no escaping, and a large map has ten megabytes of it.
    const auto encoded = [](const NamedBytes& file) {
        return Json::from_text('"' + to_base64(file.bytes) + '"');
    };
    JsonObject json = autosave_format.header();
    // A path need not be UTF-8.
    json["origin"] =
        percent_encoded(origin.path, [](int code, std::size_t) { return code <= '~'; });
    json["saved"] = origin.is_saved;
    json["files"] = JsonArray{encoded(files.data), encoded(files.sprites)};
    return json.lines();
}

Map read_autosave(const StoredFile& file) {
    const JsonInput files = parse_autosave(file)["files"];
    const std::vector<JsonInput> both = files.items();
    if (both.size() != 2) {
        files.fail("it should be MapData and Sprites");
    }
    return understand_map("", {{std::string{map_data_file}, both[0].base64()},
                               {std::string{sprites_file}, both[1].base64()}});
}

void find_autosave(Requests& requests, const std::string& origin,
                   std::function<bool(const std::string&)> has_gone, FoundAutosave then) {
    const auto may_be_ours = [origin, has_gone = std::move(has_gone)](const StoredFile& header) {
        const Origin theirs = origin_of(header);
        return theirs.path == origin || may_be_same_map(origin, theirs, has_gone);
    };
    const auto read_best = [&requests, origin, then](Saves headers) {
        std::stable_partition(headers.files.begin(), headers.files.end(),
                              [&](const StoredFile& f) { return origin_of(f).path == origin; });
        headers.files.resize(std::min<std::size_t>(headers.files.size(), 1));
        const bool is_exact = !headers.files.empty() && origin_of(headers.files[0]).path == origin;
        autosave_folder().read(requests, headers.files,
                               [=](Saves saves) { then(std::move(saves), is_exact); });
    };
    autosave_folder().list(requests, [=, &requests, then = std::move(then)](Saves saves) {
        if (saves.error) {
            then(std::move(saves), false);
        } else {
            autosave_folder().read_headers(requests, std::move(saves.files), "files", may_be_ours,
                                           read_best);
        }
    });
}

} // namespace coverdisc::risk::editor
