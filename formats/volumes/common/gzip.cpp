#include "formats/base/text.hpp"
#include "formats/codecs/deflate.hpp"
#include "formats/volumes/containers.hpp"
#include "formats/volumes/fields.hpp"
#include "formats/volumes/unpack_budget.hpp"

#include <utility>

namespace coverdisc {
namespace {

bool is_gzip(const Source& source) {
    return source.has(0, "\x1F\x8B\x08");
}

Contents open_gzip(const Opening& opening) {
    const Fields header{opening.source, {0, 10}, "the gzip header"};
    const std::uint64_t limit =
        most_unpacked_in_opening(formats::gzip, opening.folder, opening.source);
    codecs::Gunzipped result =
        codecs::gunzip(opening.source.read(), static_cast<std::size_t>(limit));
    const Source data{std::move(result.bytes)};
    const auto fail = [&] { opening.source.fail_at(result.bytes_read, result.fault); };
    if (result.is_cut_short && recognise_container(data) != nullptr) {
        // What there is of it is sound, and may hold whole members.
        opening.salvage(fail);
    } else if (!result.fault.empty()) {
        fail();
    }
    // As gunzip does, this goes by the file's name, and not by any that is stored in it.
    const bool has_ending = text::lower_case(opening.file.name).ends_with(".gz");
    Entry file = Entry::file(has_ending ? opening.name_without_ending() : opening.file.name);
    file.modified =
        header.u32_le(4) != 0 ? Time::from_unix(header.u32_le(4)) : opening.file.modified;
    file.take_suffix_from_name();
    file.data = Fork::of(data);
    file.data.has_checksum = result.fault.empty();
    return {"a gzip file", {file}};
}

} // namespace

const Format formats::gzip{"gzip", Role::coating, is_gzip, open_gzip};

} // namespace coverdisc
