#include "collection_console.hpp"

using namespace coverdisc;
using namespace test;

TEST_CASE("list hashes both forks and names formats, through nested containers") {
    const CollectionConsole console;
    console.add_both_machines();
    const auto entries = console.json("list discs -r --hashes")["entries"];
    REQUIRE(entries.size() == 5);
    CHECK(entries[0]["format"] == "BBC BASIC program");
    CHECK(entries[0]["resource_sha256"].is_null());
    CHECK(entries[3]["path"] == "mac.zip/Inner.cpt/Folder/ABC");
    CHECK(entries[3]["sha256"] == hash_of_abc);
    write_text(console.scratch / "fork", string_fork("A dark cavern"));
    CHECK(entries[3]["resource_sha256"] == console("sha256sum fork").out.substr(0, 64));
    CHECK_FALSE(console.json("list discs -r")["entries"][0].contains("sha256"));
}

TEST_CASE("resources are listed, in a wrapper or in a bare fork") {
    const CollectionConsole console;
    console.add("wrapped", mac_binary({"App", "", string_fork("hi")}));
    console.add("bare", string_fork("hi"));
    const std::string name = GENERATE("wrapped", "bare");
    const auto resources = console.json("list --resources --hashes discs/" + name)["resources"];
    REQUIRE(resources.size() == 1);
    CHECK(resources[0]["type"] == "STR ");
    CHECK(resources[0]["id"] == 128);
    CHECK(resources[0]["name"] == "Greeting");
    CHECK(resources[0]["size"] == 3);
    CHECK(resources[0]["sha256"] == console("printf '\\002hi' | sha256sum").out.substr(0, 64));
}

TEST_CASE("no cell of the CSV is a formula") {
    const CollectionConsole console;
    console.add("it", compact_pro({{"x", "", "", "=1+1"}}));
    for (const std::string name : {"=SUM(A1)", "@x", "-2", " +3", "'quote", "a,\"b\""}) {
        console.add(name, "");
    }
    const std::string csv = console("coverdisc list discs -r --csv").out;
    CHECK(csv.starts_with("path,size,filetype,type,"));
    for (const std::string cell : {"\n\"'=SUM(A1)\",", "\n\"'@x\",", "\n\"'-2\",", "\n\"' +3\",",
                                   "\n\"''quote\",", "\n\"a,\"\"b\"\"\",", ",\"'=1+1\","}) {
        CHECK_THAT(csv, says(cell));
    }
}

TEST_CASE("list, extract and publish give the same totals") {
    const CollectionConsole console;
    console.add_both_machines();
    const std::size_t size = 14 + 25 + 3 + string_fork("A dark cavern").size() + 18;
    const std::string totals = "5 files, " + std::to_string(size) + " bytes";
    for (const std::string command :
         {"list discs -r", "extract discs -r -o out", "publish discs -o site"}) {
        CHECK_THAT(console("coverdisc " + command).out, says(totals));
    }
}

TEST_CASE("threads change neither results nor errors, and damage stops nothing else") {
    const CollectionConsole console;
    for (int disc = 0; disc < 12; ++disc) {
        std::string zip = zip_archive(
            {{"bad", "spoilt"}, {"in.cpt", compact_pro({{"Text", sample_text(3000, disc)}})}}, 3);
        zip[zip.find("spoilt")] = 'S';
        console.add(std::to_string(disc) + ".zip", zip);
    }
    const Outcome one = console("coverdisc list discs -r --hashes --json --jobs 1");
    CHECK(one.status == 1);
    CHECK(console("coverdisc list discs -r --hashes --json --jobs 7").out == one.out);
    const auto listing = nlohmann::json::parse(one.out);
    CHECK(listing["findings"].size() == 12);
    CHECK(listing["entries"][22]["sha256"].is_null());
    CHECK(listing["entries"][23]["sha256"].is_string());

    CHECK(console("coverdisc publish discs -o one --jobs 1").status == 1);
    CHECK(console("coverdisc publish discs -o many --jobs 7").status == 1);
    CHECK(console("diff -r one many").status == 0);
}

TEST_CASE("a bag's manifests name every file, and sha256sum agrees with them") {
    const CollectionConsole console;
    console.add_both_machines();
    REQUIRE(console("coverdisc extract discs -r -o bag --bag").status == 0);
    CHECK(read_text(console.scratch / "bag/bagit.txt") ==
          "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n");
    CHECK(console("cd bag && sha256sum -c manifest-sha256.txt tagmanifest-sha256.txt").status == 0);
    CHECK(console("cut -c67- bag/manifest-sha256.txt | sort").out ==
          console("cd bag && find data -type f | sort").out);
    const std::string oxum = console("cd bag/data && echo $(($(find . -type f -exec cat {} + | wc "
                                     "-c))).$(($(find . -type f | wc -l)))")
                                 .out;
    CHECK_THAT(read_text(console.scratch / "bag/bag-info.txt"), says("Payload-Oxum: " + oxum));

    CHECK(console("coverdisc extract discs -r -o bag --bag").status == 0);
    console.add("100%", "new");
    CHECK(console("coverdisc extract discs -r -o bag --bag").status == 1);
    CHECK_FALSE(fs::exists(console.scratch / "bag/data/100%"));
    CHECK(console("coverdisc extract discs -r -o bag --bag --force").status == 0);
    CHECK_THAT(read_text(console.scratch / "bag/manifest-sha256.txt"), says("  data/100%25\n"));

    const std::string manifest = read_text(console.scratch / "bag/manifest-sha256.txt");
    write_text(console.scratch / "bag/data/Stray", "mine");
    const Outcome refused = console("coverdisc extract discs -r -o bag --bag --force");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, says("data/Stray"));
    CHECK(read_text(console.scratch / "bag/data/Stray") == "mine");
    CHECK(read_text(console.scratch / "bag/manifest-sha256.txt") == manifest);
}

TEST_CASE("a bag is not made afresh over a write-protected file with other contents") {
    const CollectionConsole console;
    console.add("Doc", "old");
    REQUIRE(console("coverdisc extract discs -o bag --bag && chmod a-w bag/data/Doc").status == 0);
    console.add("More", "new");
    REQUIRE(console("coverdisc extract discs -o bag --bag --force").status == 0);
    console.add("Doc", "new");
    CHECK_THAT(console("chmod a-w bag/data/Doc; coverdisc extract discs -o bag --bag --force").err,
               says("data/Doc cannot be written: it is write-protected"));
    CHECK(read_text(console.scratch / "bag/data/Doc") == "old");
}

TEST_CASE("a bag's names are UTF-8") {
    const CollectionConsole console;
    console.add("caf\xE9", "abc");
    CHECK_THAT(console("coverdisc extract discs -o bag --bag").err, says("renamed 'caf%E9'"));
    CHECK(read_text(console.scratch / "bag/manifest-sha256.txt") ==
          hash_of_abc + "  data/caf%25E9\n");
}

TEST_CASE("a bag says what it lacks") {
    const CollectionConsole console;
    std::string zip = zip_archive({{"bad", "spoilt"}, {"good", "abc"}}, 3);
    zip[zip.find("spoilt")] = 'S';
    console.add("it.zip", zip);
    CHECK(console("coverdisc extract discs/it.zip -o bag --bag").status == 1);
    CHECK(read_text(console.scratch / "bag/manifest-sha256.txt") == hash_of_abc + "  data/good\n");
    CHECK_THAT(read_text(console.scratch / "bag/faults.txt"), says("it.zip/bad"));

    console.add("it.zip", zip_archive({{"bad", "mended"}, {"good", "abc"}}, 3));
    CHECK(console("coverdisc extract discs/it.zip -o bag --bag --force").status == 0);
    CHECK_FALSE(fs::exists(console.scratch / "bag/faults.txt"));
}
