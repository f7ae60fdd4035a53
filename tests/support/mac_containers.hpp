// Containers that no tool on a Debian machine can make, put together from their layouts.
#pragma once

#include <string>
#include <vector>

namespace coverdisc::test {

/// Of type TEXT and creator ttxt, last changed at 1995-06-15 12:00:00.
struct MacFile {
    std::string name;
    std::string data;
    std::string resource;
    std::string type = "TEXT";
};

std::string mac_binary(const MacFile& file, int version = 2);
std::string apple_single(const MacFile& file);
/// The files are in a folder called Folder, after an empty one called Empty.
std::string compact_pro(const std::vector<MacFile>& files);
/// The file is in a folder called Folder. Its data fork is `packed`, by `method`.
std::string stuffit(const MacFile& file, unsigned method, const std::string& packed);
/// Blocks are given out from the last down, so that a chain is never in order.
std::string mfs_disc(const std::vector<MacFile>& files);
std::string disk_copy(const std::string& sectors);
/// A partition map, and then each volume as a partition of type Apple_HFS.
std::string partitioned(const std::vector<std::string>& volumes);
/// As unar and macOS write it.
std::string apple_double(const MacFile& file);

struct ZipMember {
    std::string name;
    std::string data;
    std::string extra;
};
/// An extra field.
std::string zip_field(unsigned id, const std::string& content);
/// Stored, at 1998-01-01 12:00. `host` is 0 for MS-DOS, 3 for Unix and 7 for the Mac.
std::string zip_archive(const std::vector<ZipMember>& members, int host);
/// The two members that MacZip makes of a file. It keeps `true_name` in a field.
std::vector<ZipMember> maczip_members(const MacFile& file, const std::string& true_name);
/// The one that ZipIt makes, which is MacBinary.
ZipMember zipit_member(const MacFile& file);

/// A resource fork with one font of solid blocks for each number: 12 is Chicago 12.
std::string font_fork(const std::vector<int>& ids);

} // namespace coverdisc::test
