// A zip that keeps RISC OS types in Acorn's extra field, and all else that the Mac knew in
// AppleDouble files under __MACOSX, as macOS does.

#include "formats/base/text.hpp"
#include "formats/codecs/crc.hpp"
#include "formats/codecs/deflate.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/common/zip_member.hpp"
#include "formats/volumes/host_sidecars.hpp"
#include "formats/volumes/sidecars.hpp"
#include "formats/volumes/writers/field_writer.hpp"
#include "formats/volumes/writers/new_attributes.hpp"
#include "formats/volumes/writers/new_names.hpp"
#include "formats/volumes/writers/writers.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace coverdisc {
namespace {

constexpr unsigned zip_version = 20;
constexpr std::size_t most_without_zip64 = 0xFFFF;

void append(Bytes& to, ByteView more) {
    to.insert(to.end(), more.begin(), more.end());
}

/// The time of day in the low half, and the date in the high.
std::uint32_t to_dos_date(Time time) {
    namespace chrono = std::chrono;
    const chrono::sys_seconds moment{chrono::seconds{time.centiseconds / 100}};
    const auto midnight = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date{midnight};
    const auto seconds = static_cast<unsigned>((moment - midnight).count());
    const auto year = static_cast<unsigned>(int{date.year()} - 1980);
    if (year >= 128) {
        return zip::no_date;
    }
    return year << 25 | unsigned{date.month()} << 21 | unsigned{date.day()} << 16 |
           seconds / 3600 << 11 | seconds / 60 % 60 << 5 | seconds % 60 / 2;
}

/// Info-ZIP's, which is to the second, and has no time zone to be mistaken.
Bytes time_field(std::optional<Time> time) {
    if (!time || !std::in_range<std::int32_t>(time->centiseconds / 100)) {
        return {};
    }
    FieldWriter field{9};
    field.text(0, "UT\5");
    field.u8(4, 1);
    field.u32_le(5, static_cast<std::uint32_t>(time->centiseconds / 100));
    return field.all();
}

Bytes acorn_field(riscos::Stamp stamp) {
    constexpr unsigned owner_may_read_and_write = 3;
    FieldWriter field{24};
    field.text(0, "AC\x14");
    field.text(4, "ARC0");
    field.u32_le(8, stamp.load);
    field.u32_le(12, stamp.exec);
    field.u32_le(16, owner_may_read_and_write);
    return field.all();
}

std::uint32_t crc_of(const Source& source) {
    std::uint32_t crc = 0;
    for (std::uint64_t at = 0; at < source.size(); at += limits::mebibyte) {
        crc = codecs::crc_32(source.clip({at, limits::mebibyte}).read(), crc);
    }
    return crc;
}

/// Is given each piece of the zip in turn.
using ZipSink = std::function<void(const Source&)>;

class ZipWriter {
public:
    ZipWriter(ZipSink sink, bool is_for_risc_os, bool may_deflate)
        : sink_(std::move(sink)), is_for_risc_os_(is_for_risc_os), may_deflate_(may_deflate) {}

    /// A folder's `path` ends in `/`. If `content` cannot be read, nothing is added.
    void add(const std::string& path, const Source& content, std::optional<Time> modified,
             Bytes extra = {}) {
        constexpr unsigned is_utf8 = 1 << 11;
        constexpr unsigned deflated = 8;
        append(extra, time_field(modified));
        const Source packed{may_deflate_ ? codecs::deflate(content.read()) : Bytes{}};
        const bool is_packed = may_deflate_ && packed.size() < content.size();
        const Source& stored = is_packed ? packed : content;

        FieldWriter shared{26};
        shared.u16_le(0, zip_version);
        shared.u16_le(2, is_for_risc_os_ || text::is_ascii(path) ? 0 : is_utf8);
        shared.u16_le(4, is_packed ? deflated : 0);
        shared.u32_le(6, modified ? to_dos_date(*modified) : zip::no_date);
        shared.u32_le(10, crc_of(content));
        shared.u32_le(14, stored.size());
        shared.u32_le(18, content.size());
        shared.u16_le(22, path.size());
        shared.u16_le(24, extra.size());

        FieldWriter central{46};
        central.text(0, "PK\1\2");
        central.u8(4, zip_version);
        central.u8(5,
                   static_cast<unsigned>(is_for_risc_os_ ? zip::Host::acorn : zip::Host::unknown));
        central.bytes(6, shared.all());
        // A Unix mode in the top half, and DOS attributes in the bottom.
        central.u32_le(38, path.ends_with('/') ? 0x41ED'0010 : 0x81A4'0000);
        central.u32_le(42, size_);

        for (const ByteView part : {ByteView{central.all()}, bytes_of(path), ByteView{extra}}) {
            append(directory_, part);
        }
        Bytes local = to_bytes(zip::local_signature);
        for (const ByteView part : {ByteView{shared.all()}, bytes_of(path), ByteView{extra}}) {
            append(local, part);
        }
        put(Source{std::move(local)});
        put(stored);
        ++count_;
    }

    void finish() {
        const std::uint64_t directory_at = size_;
        put(Source{directory_});
        if (count_ >= most_without_zip64) {
            FieldWriter zip64{76};
            zip64.text(0, "PK\6\6");
            zip64.u32_le(4, 44);
            zip64.u16_le(12, 45);
            zip64.u16_le(14, 45);
            zip64.u32_le(24, count_);
            zip64.u32_le(32, count_);
            zip64.u32_le(40, directory_.size());
            zip64.u32_le(48, directory_at);
            zip64.text(56, "PK\6\7");
            zip64.u32_le(64, size_);
            zip64.u32_le(72, 1);
            put(Source{zip64.all()});
        }
        FieldWriter end{22};
        end.text(0, "PK\5\6");
        end.u16_le(8, std::min(count_, most_without_zip64));
        end.u16_le(10, std::min(count_, most_without_zip64));
        end.u32_le(12, directory_.size());
        end.u32_le(16, directory_at);
        put(Source{end.all()});
    }

private:
    void put(const Source& piece) {
        sink_(piece);
        size_ += piece.size();
    }

    ZipSink sink_;
    bool is_for_risc_os_;
    bool may_deflate_;
    std::uint64_t size_ = 0;
    Bytes directory_;
    std::size_t count_ = 0;
};

/// Unzippers on RISC OS know nothing of UTF-8, and a zip's folders must be spelt in one way.
bool suits_risc_os(const NewMembers& members) {
    const auto needs_more = [](const NewMember& member) {
        const std::string& name = member.entry.name;
        return has_mac_attributes(member.entry) ||
               riscos::from_latin1(riscos::to_latin1(name)) != name;
    };
    return std::ranges::any_of(
               members,
               [](const NewMember& member) { return has_acorn_attributes(member.entry); }) &&
           std::ranges::none_of(members, needs_more);
}

void add_to_zip(ZipWriter& writer, NewMember member, const std::string& parent, bool is_for_risc_os,
                const Access& access) {
    member.open_forks();
    const Entry& entry = member.entry;
    const std::string name = to_string(member.name);
    // The end of "Prices,100" would be taken for a type.
    const bool seems_typed = !entry.is_folder && !has_acorn_attributes(entry) &&
                             riscos::split_suffix(entry.name).name != entry.name;
    const Source companion{joined(apple_double_for(entry, seems_typed, member.resource))};
    Bytes extra;
    if (has_acorn_attributes(entry) || (entry.is_folder && is_for_risc_os)) {
        extra = acorn_field(stamp_for(member, riscos::FileType::archive, access));
    } else if (entry.modified && time_field(entry.modified).empty() &&
               to_dos_date(*entry.modified) == zip::no_date) {
        report_lost_date(member, *entry.modified, "a zip", access);
    }
    writer.add(parent + name + (entry.is_folder ? "/" : ""), member.data, entry.modified, extra);
    if (companion.size() > 0) {
        writer.add("__MACOSX/" + parent + std::string{companion_prefix} + name, companion,
                   entry.modified);
    }
}

/// Returns how many files it holds.
std::size_t make_zip(const Volume& folder, const Access& access, bool may_deflate, ZipSink sink) {
    NewMembers members = list_members(folder, access);
    std::uint64_t size = 0;
    for (const NewMember& member : members) {
        // A size that is over the limit by itself may just be damaged, and fails when it is read.
        const std::uint64_t own = member.entry.data.size + member.entry.resource.size;
        size += own > limits::file_size ? 0 : own;
    }
    if (size > limits::file_size) {
        refuse_as_too_large(folder, size, limits::file_size, "a new zip");
    }
    const bool is_for_risc_os = suits_risc_os(members);
    give_names(members, is_for_risc_os ? acorn_zip_names() : unicode_zip_names(), access);

    // SparkFS 1.44 refuses the fixed codes that zlib chooses for short or regular data.
    ZipWriter writer{std::move(sink), is_for_risc_os, may_deflate && !is_for_risc_os};
    std::vector<std::string> folder_paths{""};
    std::size_t files = count_files(members);
    for (const NewMember& member : members) {
        try {
            add_to_zip(writer, member, folder_paths[member.parent], is_for_risc_os, access);
        } catch (const InputError& error) {
            access.report(error.finding());
            --files;
        }
        if (member.entry.is_folder) {
            folder_paths.push_back(folder_paths[member.parent] + to_string(member.name) + '/');
        }
    }
    writer.finish();
    return files;
}

} // namespace

NewContainer write_zip(const Volume& folder, const Access& access) {
    NewContainer made{.description = "a zip archive"};
    made.files = make_zip(folder, access, true,
                          [&made](const Source& piece) { append(made.bytes, piece.read()); });
    return made;
}

std::vector<Source> stored_zip_parts(const Volume& folder, const Access& access) {
    std::vector<Source> parts;
    make_zip(folder, access, false, [&parts](const Source& piece) { parts.push_back(piece); });
    return parts;
}

} // namespace coverdisc
