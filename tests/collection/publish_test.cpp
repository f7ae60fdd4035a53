#include "collection_console.hpp"
#include "formats/base/percent.hpp"

#include <map>
#include <set>

using namespace coverdisc;
using namespace test;

namespace {

std::vector<std::string> attribute_values(const std::string& page, const std::string& name) {
    std::vector<std::string> values;
    const std::string opening = ' ' + name + "=\"";
    for (std::size_t at = page.find(opening); at != std::string::npos;
         at = page.find(opening, at)) {
        at += opening.size();
        values.push_back(page.substr(at, page.find('"', at) - at));
    }
    return values;
}

/// All that a visitor can reach from the home page. A link that leads nowhere fails the test.
struct Crawl {
    explicit Crawl(const fs::path& site) {
        for (std::vector<fs::path> queue{site / "index.html"}; !queue.empty();) {
            const fs::path path = queue.back().lexically_normal();
            queue.pop_back();
            INFO(path);
            REQUIRE(fs::is_regular_file(path));
            REQUIRE(path.string().starts_with(site.string()));
            if (!reached.insert(path).second || path.extension() != ".html") {
                continue;
            }
            const std::string& page = pages[path] = read_text(path);
            for (const std::string name : {"href", "src", "action"}) {
                for (const std::string& link : attribute_values(page, name)) {
                    if (!link.starts_with("data:")) {
                        queue.push_back(path.parent_path() / link.substr(0, link.find('#')));
                    }
                }
            }
        }
    }

    const std::pair<const fs::path, std::string>& page_of(const std::string& heading) const {
        const auto found = std::ranges::find_if(pages, [&](const auto& page) {
            return page.second.find("<h1>" + heading + "</h1>") != std::string::npos;
        });
        INFO(heading);
        REQUIRE(found != pages.end());
        return *found;
    }

    fs::path download_of(const std::string& heading) const {
        const auto& [path, page] = page_of(heading);
        const std::string before = page.substr(0, page.find(" download="));
        return path.parent_path() / attribute_values(before, "href").back();
    }

    std::set<fs::path> reached;
    std::map<fs::path, std::string> pages;
};

} // namespace

TEST_CASE("each file has a page with its text and details, and a download that keeps its type") {
    const CollectionConsole console;
    console.add_both_machines();
    console.add("Map,ff9", read_text(source_path("roms-free/maps/!USA/Sprites,ff9")));
    REQUIRE(console("coverdisc publish discs -o site").status == 0);
    const Crawl site{console.scratch / "site"};

    CHECK_THAT(site.page_of("Game").second, says("10PRINT &quot;Cave&quot;"));
    CHECK_THAT(site.page_of("Notes").second, says("The café") && says("1995-06-15 12:00:00"));
    CHECK_THAT(site.page_of("ABC").second, says(hash_of_abc) && says("A dark cavern"));
    CHECK_THAT(site.page_of("Folder").second,
               says(hash_of_abc) && says("TEXT/ttxt") && says("it’s open"));
    CHECK_THAT(site.page_of("Map").second, says("-1.png\" alt=\"original\""));
    CHECK_THAT(read_text(console.scratch / "site/search/text-1.js"),
               says("it’s open") && says("A dark cavern"));

    const Unpacked mac = unpack_path(site.download_of("ABC"));
    CHECK(mac.files.at("ABC") == "abc");
    CHECK(mac.resources.at("ABC") == string_fork("A dark cavern"));
    CHECK(mac.entries.at("ABC").finder.type() == "TEXT");
    CHECK(site.download_of("Notes").string().ends_with(",fff"));
    CHECK(read_text(site.download_of("Notes")) == "one\nThe caf\xE9 in the CAVE\n");
    CHECK(read_text(site.download_of("mac.zip")) == read_text(console.scratch / "discs/mac.zip"));
}

TEST_CASE("nothing from a disc becomes markup, a page or a script") {
    const CollectionConsole console;
    const std::string markup = "<script>alert(1)</script></pre><img src=x onerror=alert(1)>";
    std::vector<ZipMember> members{{"\"><img src=x onerror=alert(1)>/<img src=x>", markup}};
    for (const std::string name :
         {"index.html", "a.svg", "a.js", "a.php", "a.php.txt", ".htaccess", "page,faf", "a.png"}) {
        members.push_back({name, "\n " + markup});
    }
    console.add("it.zip", zip_archive(members, 3));
    console.add("mac", mac_binary({"typed", markup, string_fork(markup), "<img"}));
    REQUIRE(console("coverdisc publish discs -o site --title '<img src=x>'").status == 0);

    const Crawl site{console.scratch / "site"};
    CHECK_THAT(site.page_of("index.html").second, says("&lt;script&gt;alert(1)&lt;/script&gt;"));
    int copies = 0;
    for (const auto& item : fs::recursive_directory_iterator{console.scratch / "site"}) {
        const std::string contents = item.is_directory() ? "" : read_text(item.path());
        if (contents.find("<script>") != std::string::npos ||
            contents.find("<img src=x") != std::string::npos) {
            const std::string name = item.path().filename().string();
            CHECK(name.substr(name.find_first_of(".,")) == ".bin");
            ++copies;
        }
    }
    CHECK(copies == 12);
}

TEST_CASE("a Play link leads to a copy of the page, and to a zip that holds the game") {
    const CollectionConsole console;
    REQUIRE(console("mkdir -p page/more && echo '<p>' >page/index.html && touch page/more/a.wasm &&"
                    "cp -r \"$SOURCE/roms-free/maps/!USA\" 'discs/!A & B' &&"
                    "cp -r \"$SOURCE/roms-free/adventures/Primer\" discs")
                .status == 0);
    REQUIRE(console("COVERDISC_PAGE=page coverdisc publish discs -o site").status == 0);
    CHECK(console("diff -r page site/play").status == 0);

    std::set<std::string> kinds;
    const Crawl site{console.scratch / "site"};
    for (const std::string& link : attribute_values(site.page_of("discs").second, "href")) {
        if (const std::string start = "play/index.html#open="; link.starts_with(start)) {
            const std::size_t gap = link.find("&amp;path=");
            const std::string path = percent_decoded(link.substr(0, gap).substr(start.size())) +
                                     '/' + percent_decoded(link.substr(gap + 10));
            const auto checked = console.json("check 'site/play/" + path + "'");
            CHECK(checked["ok"] == true);
            kinds.insert(checked["kind"].get<std::string>());
        }
    }
    CHECK(kinds == std::set<std::string>{"adventure", "risk-map"});

    const Outcome without = console("COVERDISC_PAGE=none coverdisc publish discs -o plain");
    CHECK(without.status == 0);
    CHECK_THAT(without.err, says("no Play links"));
    CHECK_THAT(Crawl{console.scratch / "plain"}.page_of("discs").second, !says("#open="));
}

TEST_CASE("namesakes, long texts and large folders are all published") {
    const CollectionConsole console;
    std::vector<ZipMember> members{{"twin", "first"}, {"twin", "second"}};
    members.push_back({"long", std::string(600'000, 'x') + "\nthe end"});
    for (int number = 1; number <= 1000; ++number) {
        members.push_back({"file " + std::to_string(number), ""});
    }
    console.add("it.zip", zip_archive(members, 3));
    REQUIRE(console("coverdisc publish discs/it.zip -o site").status == 0);
    const std::string home = read_text(console.scratch / "site/index.html");
    CHECK(home.find(">file 2<") < home.find(">file 10<"));
    CHECK_THAT(home, says("browse/top/index-2.html") && !says("twin"));
    CHECK(console("cat site/browse/top/twin-*.bin | wc -c").out == "11\n");
    CHECK(console("tail -n 1 site/browse/top/long-*.txt").out == "the end");
}

TEST_CASE("a site tells of damage, but not where the collection is kept") {
    const CollectionConsole console;
    std::string zip = zip_archive({{"bad", "spoilt"}, {"good", "abc"}}, 3);
    zip[zip.find("spoilt")] = 'S';
    console.add("it.zip", zip);
    CHECK(console("coverdisc publish \"$PWD/discs\" -o site").status == 1);
    const Crawl site{console.scratch / "site"};
    CHECK(read_text(site.download_of("good")) == "abc");
    CHECK_THAT(site.page_of("bad").second, says("class=\"notes\"") && !says(" download="));
    CHECK_THAT(site.page_of("Faults").second, says("<b>it.zip/bad</b>"));
    CHECK(console("grep -r \"$PWD\" site").status == 1);
}

TEST_CASE("a download that lacks a damaged resource fork says so, or is not offered") {
    const CollectionConsole console;
    const std::string fork = string_fork("Hello");
    write_text(console.scratch / "mac", compact_pro({{"Both", "abc", fork}, {"One", "", fork}}));
    console("coverdisc convert mac/Folder/Both discs/a.bin; coverdisc convert mac/Folder/One "
            "discs/b.bin; "
            "truncate -s -200 discs/*");
    CHECK(console("coverdisc publish discs -o site").status == 1);
    const Crawl site{console.scratch / "site"};
    CHECK_THAT(site.page_of("Both").second, says("without its damaged resource fork</a>"));
    CHECK_THAT(site.page_of("One").second, !says(" download="));
}

TEST_CASE("a site is replaced only with --force, and other files never") {
    const CollectionConsole console;
    console.add("old", "withdrawn");
    REQUIRE(console("coverdisc publish discs -o site && echo mine >site/CNAME").status == 0);
    CHECK(console("coverdisc publish discs -o site").status == 0);

    REQUIRE(console("cp -r site before && rm discs/old").status == 0);
    console.add("new", "words");
    const Outcome refused = console("coverdisc publish discs -o site");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, says("--force"));
    CHECK(console("diff -r before site").status == 0);

    CHECK(console("coverdisc publish discs -o site --force").status == 0);
    CHECK(console("grep -r withdrawn site").status == 1);
    CHECK(read_text(console.scratch / "site/CNAME") == "mine\n");

    REQUIRE(console("mkdir -p other/assets && echo mine >other/assets/logo").status == 0);
    CHECK(console("coverdisc publish discs -o other --force").status == 1);
    CHECK(read_text(console.scratch / "other/assets/logo") == "mine\n");
    CHECK(console("coverdisc publish discs -o discs/site").status == 2);
}
