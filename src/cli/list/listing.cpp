#include "cli/list/listing.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/namesakes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc::cli {
namespace {

class Lister final : public Visitor {
public:
    explicit Lister(const Container& container) {
        listing_.push_back({.description = container.description});
        mark(container.root, &container);
    }

    Listing take() { return std::move(listing_); }

    void file(const Volume& /*folder*/, const Entry& entry) override { add(entry); }

    void enter(const Entry& entry, const Volume& inside, const Container* container) override {
        add(entry);
        listing_.back().description = container == nullptr ? "" : container->description;
        mark(inside, container);
    }

    void leave(const Entry& /*entry*/) override { within_.pop_back(); }

private:
    void add(const Entry& entry) {
        const ListedItem& folder = listing_[within_.back()];
        const bool is_key =
            folder.kind && !entry.is_folder && is_namesake(entry.name, key_file(*folder.kind));
        ListedItem item{folder.depth == 0 ? entry.name : folder.path + '/' + entry.name,
                        folder.depth + 1, entry, "", is_key ? folder.kind : std::nullopt};
        // These functions would keep every archive that has been opened in memory.
        item.entry.data.open = item.entry.resource.open = item.entry.companion.open = nullptr;
        item.entry.inf = {};
        item.entry.contents = nullptr;
        listing_.push_back(std::move(item));
    }

    void mark(const Volume& inside, const Container* container) {
        within_.push_back(listing_.size() - 1);
        if (container == nullptr || !container->only_file()) {
            const auto playable = as_playable(inside, shell::Evidence::whole);
            listing_.back().kind = playable ? std::optional{playable->kind} : std::nullopt;
        }
    }

    Listing listing_;
    std::vector<std::size_t> within_;
};

/// `show(value)`, or null.
template <class Value, class Show = std::identity>
Json if_any(const std::optional<Value>& value, Show show = {}) {
    return value ? Json(std::invoke(show, *value)) : Json{};
}

Json file_to_json(const ListedItem& item) {
    const Entry& entry = item.entry;
    const bool is_mac = entry.finder != mac::FinderInfo{} || entry.resource.size > 0 ||
                        entry.created || entry.companion.size > 0;
    return JsonObject{
        {"path", item.path},
        {"size", entry.data.size},
        {"filetype", if_any(entry.file_type, riscos::to_hex)},
        {"type", if_any(entry.finder.type())},
        {"creator", if_any(entry.finder.creator())},
        {"resource_size", is_mac ? Json(entry.resource.size) : Json{}},
        {"kind", if_any(item.kind, shell::name_of)},
        {"load", if_any(entry.stamp, [](auto s) { return fmt::format("{:08x}", s.load); })},
        {"exec", if_any(entry.stamp, [](auto s) { return fmt::format("{:08x}", s.exec); })},
        {"created", if_any(entry.created, &Time::iso_8601)},
        {"modified", if_any(entry.modified, &Time::iso_8601)}};
}

std::string type_of(const Entry& entry) {
    if (entry.finder.type() || entry.finder.creator()) {
        return text::printable(entry.finder.type().value_or("----") + '/' +
                               entry.finder.creator().value_or("----"));
    }
    if (entry.file_type) {
        return name_of(*entry.file_type);
    }
    return entry.stamp ? fmt::format("&{:X}-&{:X}", entry.stamp->load, entry.stamp->exec) : "";
}

using Row = std::array<std::string, 5>;

Row to_row(const ListedItem& item) {
    const Entry& entry = item.entry;
    std::string date = entry.modified ? entry.modified->iso_8601().substr(0, 16) : "";
    std::ranges::replace(date, 'T', ' ');
    return {
        type_of(entry), entry.is_folder ? "" : std::to_string(entry.data.size),
        entry.resource.size > 0 ? std::to_string(entry.resource.size) : "", date,
        fmt::format(
            "{:{}}{}{}{}{}", "", 2 * (item.depth - 1), entry.name, item.is_entered() ? "/" : "",
            item.description.empty() ? "" : "  (" + item.description + ')',
            item.kind && item.is_entered() ? fmt::format("  <- {}", describe(*item.kind)) : "")};
}

} // namespace

Listing make_listing(const Container& container, Layers layers, const Access& access) {
    Lister lister{container};
    walk(container.root, access, lister, layers);
    return lister.take();
}

JsonObject to_json(const Listing& listing) {
    JsonArray entries;
    JsonArray playable;
    for (const ListedItem& item : listing) {
        if (!item.is_entered()) {
            entries.push_back(file_to_json(item));
        } else if (item.kind) {
            playable.emplace_back(
                JsonObject{{"path", item.path}, {"kind", shell::name_of(*item.kind)}});
        }
    }
    return {{"entries", entries}, {"playable", playable}};
}

std::vector<std::string> to_lines(const Listing& listing) {
    std::vector<Row> rows{{"Type", "Size", "Resource", "Modified", "Name"}};
    std::array<int, 4> widths{};
    for (std::size_t i = 1; i < listing.size(); ++i) {
        rows.push_back(to_row(listing[i]));
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (const int width = text::length(rows.back()[column]); width > 0) {
                widths[column] = std::max({widths[column], width, text::length(rows[0][column])});
            }
        }
    }
    std::vector<std::string> lines;
    for (const Row& row : rows) {
        std::string line;
        // A column with nothing in it is left out.
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (widths[column] > 0) {
                const std::string gap(widths[column] - text::length(row[column]), ' ');
                const bool is_number = column == 1 || column == 2;
                line += (is_number ? gap + row[column] : row[column] + gap) + "  ";
            }
        }
        lines.push_back(line + row.back());
    }
    return lines;
}

} // namespace coverdisc::cli
