#include "host/site/member_parts.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/mac/mac_binary.hpp"
#include "host/collection/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace coverdisc::host::site {
namespace {

Html download_buttons(const Page& page, const Entry& entry, const Download& download) {
    Html buttons = html(R"(<a class="button" href="{}" download="{}">Download{}{}</a>)",
                        page.link(download.address), download.name,
                        download.is_mac_binary ? " as MacBinary" : "",
                        download.lacks_resources ? ", without its damaged resource fork" : "");
    if (download.is_mac_binary && entry.data.size > 0) {
        // The script cuts it out of the MacBinary file, which saves keeping it twice.
        buttons += html(
            R"(<button class="button" data-from="{}" data-start="{}" data-size="{}" data-name="{}" hidden>Data fork only</button>)",
            page.link(download.address), mac_binary_block_size, entry.data.size,
            to_host_name(entry).text);
    }
    return buttons;
}

Html list_details(const Entry& entry, const Hashes& hashes) {
    Html rows;
    const auto add = [&](std::string_view term, const std::string& value, bool is_code = false) {
        if (!value.empty()) {
            rows += html("<dt>{}</dt><dd>{}</dd>\n", term,
                         is_code ? html("<code>{}</code>", value) : Html{value});
        }
    };
    const auto date = [](std::optional<Time> time) {
        return time ? time->iso_8601().replace(10, 1, " ") : "";
    };
    const auto size = [](const Fork& fork) {
        return text::counted(static_cast<long long>(fork.size), "byte");
    };
    add("Type", entry.finder.type().value_or(""), true);
    add("Creator", entry.finder.creator().value_or(""), true);
    if (entry.file_type) {
        const std::string number = fmt::format("&{:03X}", static_cast<int>(*entry.file_type));
        const std::string name = name_of(*entry.file_type);
        add("File type", name.starts_with('&') ? number : fmt::format("{} ({})", name, number));
    } else if (entry.stamp) {
        add("Load address", fmt::format("&{:08X}", entry.stamp->load), true);
        add("Execution address", fmt::format("&{:08X}", entry.stamp->exec), true);
    }
    add("Created", date(entry.created));
    add("Modified", date(entry.modified));
    const bool has_two_forks = entry.resource.size > 0;
    add(has_two_forks ? "Data fork" : "Size", size(entry.data));
    add("SHA-256", hashes.data.value_or(""), true);
    if (has_two_forks) {
        add("Resource fork", size(entry.resource));
        add("SHA-256", hashes.resource.value_or(""), true);
    }
    return html("<h2>Details</h2>\n<dl>{}</dl>", rows);
}

} // namespace

bool MemberParts::is_damaged(const Entry& entry) const {
    return !hashes.data || (entry.resource.size > 0 && !hashes.resource);
}

MemberParts write_member_parts(const Page& page, const Member& member) {
    MemberParts parts{hash_forks(member)};
    // What cannot be shown is still published whole, so only its page need say so.
    Findings notes = member.findings;
    const Access to_notes{.names = member.access.names,
                          .report = [&](const Finding& finding) { notes.push_back(finding); }};
    const auto try_to_view = [&](const std::function<void()>& work) {
        try {
            work();
        } catch (const InputError& error) {
            notes.push_back(error.finding());
        }
    };
    if (const auto download = write_download(page.site, member, parts.hashes, to_notes)) {
        parts.actions = download_buttons(page, member.entry, *download);
        if (member.inside == nullptr) {
            try_to_view([&] { view_data(page, member, *download, to_notes, parts.view); });
        }
        try_to_view([&] { view_resources(page, member, to_notes, parts.view); });
    }
    parts.details = list_details(member.entry, parts.hashes);
    parts.notes = list_notes(notes);
    return parts;
}

Html heading(const Page& page, const std::string& icon, std::string_view name,
             std::string_view description, const Html& actions) {
    return html(
        R"(<div class="heading">{}<div class="title"><h1>{}</h1><p>{}</p></div><div class="actions">{}</div></div>)"
        "\n",
        page.icon(icon), name, description, actions);
}

Html list_notes(const Findings& findings) {
    constexpr std::size_t most_notes = 20;
    std::set<std::string> said;
    Html items;
    for (const Finding& finding : findings) {
        const std::string place = finding.where.empty() ? "" : " (" + finding.where + ')';
        const std::string note = finding.message + place;
        if (said.insert(note).second && said.size() <= most_notes) {
            items += html("<li>{}.</li>", as_label(note));
        }
    }
    if (said.size() > most_notes) {
        items += html("<li>There are {} more.</li>", said.size() - most_notes);
    }
    return items.empty() ? items : html("<ul class=\"notes\">{}</ul>\n", items);
}

std::string as_label(std::string_view description) {
    for (const std::string_view article : {"a ", "an "}) {
        if (description.starts_with(article)) {
            description.remove_prefix(article.size());
        }
    }
    std::string label{description};
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    }
    return label;
}

} // namespace coverdisc::host::site
