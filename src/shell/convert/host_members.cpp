#include "shell/convert/host_members.hpp"

#include "formats/volumes/host_sidecars.hpp"
#include "formats/volumes/sidecars.hpp"
#include "formats/volumes/walk.hpp"

#include <map>

namespace coverdisc::shell {
namespace {

struct HostMemberReader : Visitor {
    std::vector<HostMember> members;
    std::vector<std::string> within{""};
    std::map<std::string, int> copies;

    HostMember& add(const Entry& entry) {
        const HostName name =
            to_host_name(entry, ++copies[within.back() + to_host_name(entry).text]);
        HostMember member{within.back() + name.text, entry};
        for (const Source& part :
             apple_double_for(entry, name.is_shortened, entry.resource.open())) {
            const Bytes bytes = part.read();
            member.apple_double.insert(member.apple_double.end(), bytes.begin(), bytes.end());
        }
        if (needs_inf(entry)) {
            member.inf = inf_for(entry).read();
        }
        return members.emplace_back(std::move(member));
    }

    void file(const Volume& folder, const Entry& entry) override {
        Bytes bytes = folder.read(entry);
        add(entry).bytes = std::move(bytes);
    }
    void enter(const Entry& entry, const Volume& /*inside*/, const Container* /*c*/) override {
        within.push_back(add(entry).path += '/');
    }
    void leave(const Entry& /*entry*/) override { within.pop_back(); }
};

} // namespace

std::vector<HostMember> read_host_members(const Volume& folder) {
    HostMemberReader reader;
    Findings faults;
    walk(folder, {.report = [&](const Finding& fault) { faults.push_back(fault); }}, reader);
    if (!faults.empty()) {
        throw InputError(faults[0].file, faults[0].where, faults[0].message);
    }
    return std::move(reader.members);
}

std::string companion_path(std::string path) {
    return path.insert(path.rfind('/') + 1, companion_prefix);
}

} // namespace coverdisc::shell
