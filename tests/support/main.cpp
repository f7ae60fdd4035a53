#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include "support/files.hpp"

#include <cstdlib>

int main(int argc, char** argv) {
    // Property tests take the same cases every time, unless RC_PARAMS asks for others.
    setenv("RC_PARAMS", "seed=1", 0);
    // No test may touch the user's own saves or display.
    const coverdisc::test::Scratch home;
    setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    try {
        const int status = Catch::Session().run(argc, argv);
        return status != 0 ? 1 : coverdisc::test::has_skipped() ? 77 : 0;
    } catch (const std::exception&) {
        return 1;
    }
}
