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

/// Empty if it cannot be read. It is read whatever its version, so that the user hears of it.
std::string origin_of(const StoredFile& header) {
    try {
        return percent_decoded(JsonInput::parse(bytes_of(header.contents), "")["origin"].string());
    } catch (const InputError&) {
        return "";
    }
}

std::string_view last_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

/// Of a new map, or one in an archive, version 0.1 kept only the last name in the path as typed.
bool is_named_in(std::string_view origin, std::string_view name) {
    const bool may_be_archive = name.find('.') != std::string_view::npos;
    return text::equal_ignoring_case(last_name(origin), name) ||
           (may_be_archive && std::ranges::count(text::split(origin, '/'), name) > 0);
}

} // namespace

SaveFolder autosave_folder() {
    return {"editor", "maps"};
}

std::string write_autosave(const std::string& origin, const MapFiles& files) {
    // Base64 needs no escaping, and a large map has ten megabytes of it.
    const auto encoded = [](const NamedBytes& file) {
        return Json::from_text('"' + to_base64(file.bytes) + '"');
    };
    JsonObject json = autosave_format.header();
    // A path need not be UTF-8.
    json["origin"] = percent_encoded(origin, [](int code, std::size_t) { return code <= '~'; });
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
                   std::function<bool(const std::string&)> has_gone, SaveFolder::Then then) {
    const auto may_be_ours = [origin, has_gone = std::move(has_gone)](const StoredFile& header) {
        const std::string theirs = origin_of(header);
        if (theirs == origin) {
            return true;
        }
        if (!theirs.starts_with('/')) {
            return !theirs.empty() && is_named_in(origin, theirs) && has_gone(theirs);
        }
        return last_name(theirs) == last_name(origin) && has_gone(theirs);
    };
    const auto read_best = [&requests, origin, then](Saves headers) {
        std::stable_partition(headers.files.begin(), headers.files.end(),
                              [&](const StoredFile& f) { return origin_of(f) == origin; });
        headers.files.resize(std::min<std::size_t>(headers.files.size(), 1));
        autosave_folder().read(requests, headers.files, then);
    };
    autosave_folder().list(requests, [=, &requests, then = std::move(then)](Saves saves) {
        if (saves.error) {
            then(std::move(saves));
        } else {
            autosave_folder().read_headers(requests, std::move(saves.files), "files", may_be_ours,
                                           read_best);
        }
    });
}

} // namespace coverdisc::risk::editor
