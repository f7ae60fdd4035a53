// What JavaScript may call.

#include "host/web/machine.hpp"
#include "shell/open/paths.hpp"

#include <emscripten/bind.h>

namespace coverdisc::host::web {
namespace {

/// Whether "open" in a link names something built in, rather than a URL.
bool is_built_in(const std::string& name) {
    return name == "mapmaker" || name == "workshop" ||
           shell::bundled(name.substr(0, name.find('/')));
}

/// Nothing if it has no `seed` line.
val seed_of_script(const std::string& text) {
    const auto seed = parse_script(text, "script").seed;
    return seed ? val{std::to_string(*seed)} : val::undefined();
}

} // namespace

EMSCRIPTEN_BINDINGS(coverdisc) {
    emscripten::function("isBuiltIn", &is_built_in);
    emscripten::function("numberedName", &numbered_name);
    emscripten::function("seedOfScript", &seed_of_script);
    emscripten::class_<Machine>("Machine")
        .constructor<val, const val&, const std::string&>()
        .function("start", &Machine::start)
        .function("send", &Machine::send)
        .function("press", &Machine::press)
        .function("paste", &Machine::paste)
        .function("enterLine", &Machine::enter_line)
        .function("drop", &Machine::drop)
        .function("checkpoint", &Machine::checkpoint)
        .function("advance", &Machine::advance)
        .function("answer", &Machine::answer)
        .function("answerFetch", &Machine::answer_fetch)
        .function("runJob", &Machine::run_job)
        .function("beginScript", &Machine::begin_script)
        .function("finishScript", &Machine::finish_script)
        .function("close", &Machine::close)
        .function("framesUntilDue", &Machine::frames_until_due)
        .function("awaitsAnswers", &Machine::awaits_answers)
        .function("state", &Machine::state)
        .function("shot", &Machine::shot)
        .function("link", &Machine::link)
        .function("changes", &Machine::changes);
}

} // namespace coverdisc::host::web
