#include "shell/convert/map_bundle.hpp"

#include "formats/base/base64.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/picture.hpp"
#include "formats/modern/png.hpp"
#include "formats/riscos/map_data_json.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/riscos/sprite_mode.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/namesakes.hpp"
#include "formats/volumes/tree.hpp"
#include "formats/volumes/walk.hpp"
#include "risk/map/conventions.hpp"
#include "risk/map/map.hpp"

#include <utility>

namespace coverdisc::shell {
namespace {

constexpr JsonFormat bundle_format{"risk-map", 1};

Bytes plain_sprites(const acorn::Pixels& pixels) {
    return riscos::write_sprite_file(risk::map_sprite_name, pixels);
}

/// Lists every file, with its bytes unless the map itself says what they are.
struct Packer : Visitor {
    const risk::Map* map = nullptr;
    JsonArray files;
    std::vector<std::string> within{""};

    void file(const Volume& folder, const Entry& entry) override {
        const Bytes bytes = folder.read(entry);
        const auto is = [&](std::string_view name) {
            return within.size() == 1 &&
                   find_namesake(folder, name)->stored_name == entry.stored_name;
        };
        JsonObject item{{"path", within.back() + to_host_name(entry).text}};
        bool is_implied = false;
        if (is(risk::map_data_file)) {
            item["holds"] = "territories";
            is_implied = bytes == riscos::write_map_data(map->data);
        } else if (is(risk::sprites_file)) {
            item["holds"] = "picture";
            is_implied = bytes == plain_sprites(map->picture);
        }
        if (!is_implied) {
            item["bytes"] = to_base64(bytes);
        }
        files.emplace_back(item);
    }

    void enter(const Entry& entry, const Volume& /*inside*/, const Container* /*c*/) override {
        within.push_back(within.back() + to_host_name(entry).text + '/');
        files.emplace_back(JsonObject{{"path", within.back()}});
    }

    void leave(const Entry& /*entry*/) override { within.pop_back(); }
};

/// The old bytes may have reals for integers, or something after the end. They stand unless the
/// JSON has been changed.
Bytes map_data_for(const JsonInput& root, const JsonInput& item) {
    const riscos::MapData data = riscos::map_data_from_json(root);
    if (item.has("bytes")) {
        Bytes old = item["bytes"].base64();
        if (map_data_to_json(riscos::read_map_data(old, item["path"].string())).text() ==
            map_data_to_json(data).text()) {
            return old;
        }
    }
    return riscos::write_map_data(data);
}

/// The old bytes may have a palette, a mask or other sprites.
Bytes sprites_for(const acorn::Pixels& pixels, const JsonInput& item) {
    if (!item.has("bytes")) {
        return plain_sprites(pixels);
    }
    return risk::repaint_map_sprite({item["path"].string(), item["bytes"].base64()}, pixels);
}

acorn::Pixels read_pixels(const JsonInput& name, const Volume& beside) {
    const auto entry = beside.find(name.string());
    if (!entry) {
        name.fail("there is no " + name.string() + " beside this file");
    }
    return riscos::nearest_screen_bytes(read_picture(beside.read(*entry), beside.path_of(*entry)));
}

void add(Tree& tree, const std::string& path, Bytes bytes) {
    const auto names = text::split(path, '/');
    Tree::Folder folder = Tree::root;
    for (std::size_t i = 0; i + 1 < names.size(); ++i) {
        folder = tree.folder(folder, from_host_name(std::string{names[i]}, true).name);
    }
    if (!names.back().empty()) {
        Entry file = from_host_name(std::string{names.back()}, false);
        file.data = Fork::of(Source{std::move(bytes)});
        tree.add(folder, std::move(file));
    }
}

} // namespace

MapBundle bundle_map(const Volume& folder, const std::string& picture_name) {
    const risk::Map map = risk::load_map(folder);
    Packer packer;
    packer.map = &map;
    Findings faults;
    walk(folder, {.report = [&](const Finding& fault) { faults.push_back(fault); }}, packer);
    if (!faults.empty()) {
        throw InputError(faults[0].file, faults[0].where, faults[0].message);
    }
    JsonObject json = bundle_format.header();
    json["picture"] = picture_name;
    json.update(map_data_to_json(map.data));
    json["files"] = one_to_a_line(packer.files);
    return {to_bytes(json.lines()),
            write_png(riscos::to_image(map.picture), riscos::find_mode(13)->dots_per_inch)};
}

bool is_map_bundle(ByteView json) {
    return bundle_format.is_claimed_by(json);
}

std::string picture_of_bundle(ByteView json, const std::string& file) {
    return JsonInput::parse(json, file, bundle_format)["picture"].string();
}

Volume unbundle_map(ByteView json, const std::string& file, const Volume& beside) {
    const JsonInput root = JsonInput::parse(json, file, bundle_format);
    const acorn::Pixels pixels = read_pixels(root["picture"], beside);
    Tree tree;
    for (const JsonInput& item : root["files"].items()) {
        const std::string path = item["path"].string();
        const std::string holds = item.has("holds") ? item["holds"].string() : "";
        add(tree, path,
            holds == "territories" ? map_data_for(root, item)
            : holds == "picture"   ? sprites_for(pixels, item)
            : path.ends_with('/')  ? Bytes{}
                                   : item["bytes"].base64());
    }
    return {"", file, std::move(tree).take()};
}

} // namespace coverdisc::shell
