#include "mapmaker/pages/page.hpp"

#include "formats/base/text.hpp"
#include "mapmaker/pages/lettering.hpp"
#include "mapmaker/pages/svg_map.hpp"
#include "mapmaker/rooms_json.hpp"
#include "mapmaker/stocking/upkeep.hpp"
#include "roms-free/roms.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

constexpr int feet_to_a_cell = 5;
constexpr std::size_t most_lines_kept_together = 8;

std::string style_sheet() {
    const Volume folder = roms::folder("mapmaker");
    return to_string(folder.read(folder.find("page.css").value()));
}

std::string capitalised(std::string words) {
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

/// Writes one level's key.
class KeyWriter {
public:
    KeyWriter(const KeyedLevel& level, SvgMapper& mapper, int number, int levels)
        : level_(level), dungeon_(level.dungeon), mapper_(mapper), number_(number),
          levels_(levels) {
        for (const Room& room : level.rooms) {
            for (const auto& [at, item] : items_in(room, dungeon_)) {
                if (item->kind == Item::Kind::key) {
                    keys_[item->door] = fmt::format("{}, in {}", item->text, room.number);
                }
            }
            for (const Exit& exit : room.exits) {
                doors_.try_emplace(exit.at,
                                   fmt::format("the {} door of {}, {}", side_name(exit.way),
                                               room.number, destination(exit)));
            }
        }
        for (const Cell kind : {Cell::stairs_up, Cell::stairs_down}) {
            for (const Point at : dungeon_.find_all(kind)) {
                stairs_.push_back(at);
            }
        }
    }

    Html entries() {
        Html all;
        for (const Room& room : level_.rooms) {
            all += entry(room);
        }
        Html passages;
        for (const auto& [at, letter] : level_.letters) {
            passages += line(*dungeon_.item_at(at), html("<i>{}</i> ", letter));
        }
        for (const Point at : stairs_) {
            const auto has_them = [at](const Room& room) { return room.contains(at); };
            passages += std::ranges::none_of(level_.rooms, has_them) ? stairs_line(at) : Html{};
        }
        if (!passages.empty()) {
            all += html("<article class=\"{}\"><h3>In the passages</h3><ul>{}</ul></article>\n",
                        level_.letters.size() > most_lines_kept_together ? "long" : "", passages);
        }
        Html wanderers;
        for (const std::string& wanderer :
             dungeon_.stock ? dungeon_.stock->wanderers : std::vector<std::string>{}) {
            wanderers += html("<li>{}</li>", wanderer);
        }
        if (!wanderers.empty()) {
            all += html("<article><h3>Wandering monsters<small>roll a "
                        "die</small></h3><ol>{}</ol></article>\n",
                        wanderers);
        }
        return all;
    }

private:
    Html line(std::string_view symbol, const Html& words) {
        return html("<li>{}<span>{}</span></li>", mapper_.icon(symbol), words);
    }

    Html line(const Item& item, const Html& label = {}) {
        std::string note = fmt::format("rank {}", item.rank);
        if (item.kind == Item::Kind::key) {
            const auto door = doors_.find(item.door);
            return line("key",
                        html("{}{}, for {}.", label, capitalised(item.text),
                             door != doors_.end() ? door->second : "a door in the passages"));
        }
        if (item.kind == Item::Kind::treasure) {
            note = fmt::format("worth {}", item.value());
        } else if (item.is_peaceful) {
            note += ", peaceful";
        }
        return line(item.kind_name(), html("{}{} <small>{}</small>", label, item.text, note));
    }

    Html stairs_line(Point at) {
        const bool is_up = dungeon_.at(at) == Cell::stairs_up;
        const int to = number_ + (is_up ? -1 : 1);
        std::string words = is_up ? "Stairs go up" : "Stairs go down";
        if (to >= 1 && to <= levels_) {
            words += fmt::format(" to level {}", to);
        }
        const bool is_entrance = dungeon_.stock && dungeon_.stock->entrance == at;
        const char* const arrival =
            number_ == 1 ? ". This is the way in." : ". All the stairs from there end here.";
        return line(is_up ? "up" : "down", words + (is_entrance ? arrival : "."));
    }

    /// With a space that does not break.
    std::string destination(const Exit& exit) const {
        if (exit.leads_to.empty()) {
            return "to\u00A0a passage";
        }
        return fmt::format("{}\u00A0{}", dungeon_.is_in_room(exit.at + exit.way) ? "to" : "towards",
                           fmt::join(exit.leads_to, ", "));
    }

    Html exit_words(const Exit& exit) const {
        const std::string_view kind = exit_kind(dungeon_, exit.at);
        Html what = kind;
        if (kind == "locked") {
            const auto key = keys_.find(exit.at);
            what = html("<b>locked door</b>{}", key != keys_.end() ? " (" + key->second + ')' : "");
        } else if (kind == "secret" || kind == "gate") {
            what = html("<b>{}</b>", kind == "gate" ? "barred gate" : "secret door");
        }
        return html("<b>{}</b>&nbsp;{} {}. ",
                    capitalised(std::string{side_name(exit.way)}).substr(0, 1), what,
                    destination(exit));
    }

    Html entry(const Room& room) {
        const Description* const described = description_of(room, dungeon_);
        Html lines;
        for (const Point at : stairs_) {
            lines += room.contains(at) ? stairs_line(at) : Html{};
        }
        auto items = items_in(room, dungeon_);
        std::ranges::stable_sort(items, {}, [](const auto& item) { return item.second->kind; });
        for (const auto& item : items) {
            lines += line(*item.second);
        }
        Html exits;
        for (const Exit& exit : room.exits) {
            exits += exit_words(exit);
        }
        return html(
            R"(<article><h3><span class="number">{}</span> {}<small>{} × {} ft</small></h3>)"
            "{}{}<p class=\"exits\">{}</p></article>\n",
            room.number, described != nullptr ? described->name : "",
            room.area.width * feet_to_a_cell, room.area.height * feet_to_a_cell,
            described != nullptr ? html("<p>{}</p>", described->text)
                                 : html(R"(<p class="notes"></p>)"),
            lines.empty() ? lines : html("<ul>{}</ul>", lines), exits);
    }

    const KeyedLevel& level_;
    const Dungeon& dungeon_;
    SvgMapper& mapper_;
    int number_;
    int levels_;
    /// By door: where its key is, and where it is itself.
    ByCell<std::string> keys_;
    ByCell<std::string> doors_;
    std::vector<Point> stairs_;
};

Html legend_of(const KeyedLevel& level, Style style) {
    SvgMapper mapper{style};
    mapper.map(level, 0);
    Html entries;
    for (const auto& [icon, meaning] : mapper.legend()) {
        entries += html("<li>{}{}</li>", icon, meaning);
    }
    return html(R"(<ul class="legend" aria-label="Legend">{}<li class="scale">)"
                "Scale: 1 square = {} feet (1.5 m). North is up.</li></ul>\n",
                entries, feet_to_a_cell);
}

} // namespace

std::string write_page(const std::vector<KeyedLevel>& levels, Style style, const std::string& title,
                       const std::string& footer) {
    SvgMapper mapper{style};
    Html sheets;
    int number = 0;
    for (const KeyedLevel& level : levels) {
        ++number;
        const std::optional<Stock>& stock = level.dungeon.stock;
        const Html story = number == 1 && stock && !stock->story.empty()
                               ? html(R"(<p class="story">{}</p>)", stock->story)
                               : Html{};
        const Html heading = in_period_lettering(
            levels.size() > 1 ? fmt::format("{}: Level {}", title, number) : title, style);
        const Html map = mapper.map(level, number);
        const Html key =
            level.has_key
                ? KeyWriter{level, mapper, number, static_cast<int>(levels.size())}.entries()
                : Html{};
        sheets +=
            html("<section>\n<figure><h1><span>{}</span></h1>{}\n{}</figure>\n{}{}</section>\n",
                 heading, map, legend_of(level, style), story,
                 key.empty() ? key : html("<div class=\"entries\">\n{}</div>\n", key));
    }
    const Html head = html(R"(<!DOCTYPE html>
<html lang="en" class="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
)",
                           style == Style::mac ? "mac" : "acorn", title);
    const Html body =
        html("<body>\n<svg class=\"symbols\" aria-hidden=\"true\">{}</svg>\n{}{}</body>\n</html>\n",
             mapper.definitions(), sheets,
             footer.empty() ? Html{} : html("<footer>{}</footer>\n", footer));
    return head.markup() + "<style>\n" + style_sheet() + "</style>\n</head>\n" + body.markup();
}

} // namespace coverdisc::mapmaker
