// The ADFS discs that would give wrong bytes, with no sign of it, if they were misjudged.

#include "support/acorn_containers.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

using namespace coverdisc;
using namespace test;

TEST_CASE("an L floppy is known by its length, whatever size its map gives") {
    std::string lines;
    for (int number = 10'000; number < 11'000; ++number) {
        lines += "line " + std::to_string(number).substr(1) + '\n';
    }
    const Unpacked it = unpack_path(container_sample("short-l.adl.gz"));
    CHECK(it.description == "an ADFS L disc, in a gzip file");
    CHECK(it.files.at("Lines") == lines);
    CHECK(it.faults.empty());
}

TEST_CASE("where nothing shows an L floppy's track order, its name does, or there is a warning") {
    const AcornFile file{"Long", sample_text(20'000)};
    const std::string plain = flat_old_map_disc(GENERATE(640, 1024, 2560, 2720), {file});
    const Scratch scratch;
    for (const std::string name : {"disc.ADL", "disc.dat", "disc.hdf", "short.adl", "disc"}) {
        INFO(name);
        const bool is_plain = name.ends_with(".dat") || name.ends_with(".hdf");
        const std::string image = is_plain ? plain : interleaved(plain);
        write_text(scratch / name, image.substr(0, name == "short.adl" ? 200'000 : image.size()));
        const Unpacked it = unpack_path(scratch / name);
        CHECK(it.files.at("Long") == file.data);
        CHECK(it.faults.empty() == (name != "disc"));
    }
    CHECK_THAT(unpack(interleaved(plain)).faults,
               says("warning: it: nothing shows the order of its tracks"));
}

TEST_CASE("a hard disc is read with either map, with or without an unused sector ahead of it") {
    const std::vector<AcornFile> files{{"First", sample_text(9000)},
                                       {"Second", sample_text(20'000, 2)}};
    const std::string disc =
        GENERATE_COPY(hard_disc(files), flat_old_map_disc(4096, files) + field("", 393'216));
    const Unpacked it = unpack(field("", GENERATE(0, 512)) + disc);
    CHECK_THAT(it.description, says("an ADFS hard disc"));
    CHECK(it.faults.empty());
    CHECK(it.files.at("First") == files[0].data);
    CHECK(it.files.at("Second") == files[1].data);
}

TEST_CASE("an emulator's hard disc image gives the files that were put on it") {
    const Outcome outcome =
        Console{}("coverdisc extract '" + container_sample("lead-512.hdf.gz").string() +
                  "' -o out >/dev/null && sha256sum out/* | cut -c1-8");
    CHECK(outcome.out == "c97c19e5\n23a5e8e7\n");
}

TEST_CASE("large hard discs share fragments in larger units, and have over 255 zones") {
    const Console console;
    const std::string image = GENERATE("4000-big.hdf", "4000-small.hdf", "505-zones.hdf");
    INFO(image);
    console("tar xzf '" + container_sample("sparse-hard-discs.tar.gz").string() + "' " + image);
    const Unpacked it = unpack_path(console.scratch / image);
    CHECK(it.faults.empty());
    for (const std::string name : {"Apple", "Berry", "Cherry"}) {
        std::string repeated;
        while (repeated.size() < 700) {
            repeated += "This is " + name + ".\n";
        }
        CHECK(it.files.at(name) == repeated.substr(0, 700));
    }
}
