#include "formats/riscos/map_data.hpp"

#include "formats/base/findings.hpp"
#include "formats/riscos/basic_data.hpp"
#include "formats/riscos/transfer_damage.hpp"

#include <fmt/core.h>

namespace coverdisc::riscos {
namespace {

/// A count, then that many entries. BBC BASIC tests a FOR loop at its NEXT, so !Risk reads one
/// entry even when the count is zero or less, and then makes no use of it.
template <class ReadEntry>
auto read_list(Reader& in, const std::string& count_name, ReadEntry read_entry) {
    const std::size_t start = in.offset();
    const int count = input_integer(in, count_name);
    if (count > map_data_count_limit) {
        in.fail_at(start, fmt::format("{} is {}, over the limit of {}", count_name, count,
                                      map_data_count_limit));
    }
    std::vector entries{read_entry(1)};
    for (int number = 2; number <= count; ++number) {
        entries.push_back(read_entry(number));
    }
    if (count < 1) {
        entries.clear();
    }
    return entries;
}

MapData::Position read_position(Reader& in, const std::string& what) {
    const int x = input_integer(in, "x of " + what);
    return {x, input_integer(in, "y of " + what)};
}

MapData::Territory read_territory(Reader& in, int number) {
    const std::string of = fmt::format(" of territory {}", number);
    MapData::Territory territory;
    territory.name = input_string(in, "the name" + of);
    territory.neighbours = read_list(in, "the number of neighbours" + of, [&](int n) {
        return input_integer(in, fmt::format("neighbour {}{}", n, of));
    });
    territory.colour.colour = input_integer(in, "the colour" + of);
    territory.colour.tint = input_integer(in, "the tint" + of);
    territory.floods = read_list(in, "the number of sections" + of, [&](int n) {
        return read_position(in, fmt::format("flood point {}{}", n, of));
    });
    territory.number = read_position(in, "the number position" + of);
    return territory;
}

MapData::Region read_region(Reader& in, int number) {
    const std::string of = fmt::format(" of region {}", number);
    MapData::Region region;
    region.last = input_integer(in, "the last territory" + of);
    region.name = input_string(in, "the name" + of);
    region.bonus = input_integer(in, "the bonus" + of);
    return region;
}

/// An empty list still has one entry, for the reason given at read_list.
template <class Entry, class WriteEntry>
void write_list(Writer& out, const std::vector<Entry>& entries, WriteEntry write_entry) {
    print_integer(out, static_cast<std::int32_t>(entries.size()));
    for (const Entry& entry : entries.empty() ? std::vector<Entry>(1) : entries) {
        write_entry(out, entry);
    }
}

void write_position(Writer& out, MapData::Position position) {
    print_integer(out, position.x);
    print_integer(out, position.y);
}

void write_territory(Writer& out, const MapData::Territory& territory) {
    print_string(out, territory.name);
    write_list(out, territory.neighbours, print_integer);
    print_integer(out, territory.colour.colour);
    print_integer(out, territory.colour.tint);
    write_list(out, territory.floods, write_position);
    write_position(out, territory.number);
}

void write_region(Writer& out, const MapData::Region& region) {
    print_integer(out, region.last);
    print_string(out, region.name);
    print_integer(out, region.bonus);
}

MapData parse_map_data(ByteView bytes, const std::string& file) {
    Reader in{bytes, file};
    MapData data;
    data.territories =
        read_list(in, "the number of territories", [&](int n) { return read_territory(in, n); });
    data.regions =
        read_list(in, "the number of regions", [&](int n) { return read_region(in, n); });
    data.unread_bytes = in.remaining();
    return data;
}

bool is_whole_map_data(ByteView bytes) {
    try {
        return parse_map_data(bytes, "").unread_bytes == 0;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

Bytes write_map_data(const MapData& data) {
    Writer out;
    write_list(out, data.territories, write_territory);
    write_list(out, data.regions, write_region);
    return out.take();
}

MapData read_map_data(ByteView bytes, const std::string& file) {
    try {
        return parse_map_data(bytes, file);
    } catch (const InputError& error) {
        refuse_expanded_line_ends(bytes, file, is_whole_map_data);
        const Finding& fault = error.finding();
        throw InputError(file, fault.where, fmt::format("{}; {}", fault.message, transfer_hint));
    }
}

} // namespace coverdisc::riscos
