#include "cli/reference/reference.hpp"
#include "formats/base/text.hpp"
#include "shell/open/paths.hpp"

#include <fmt/format.h>

namespace coverdisc::cli {
namespace {

constexpr const char* opening = R"(.TH COVERDISC 6 "" "coverdisc {}" "Games"
.nh
.ad l
.SH NAME
coverdisc \- play !Risk, AdVent and MapMaker, from old cover discs
.SH SYNOPSIS
.B coverdisc
.RI [ PATH ]
.br
{}.SH DESCRIPTION
Plays !Risk maps on an Acorn Archimedes screen and AdVent adventures on a Mac SE screen, and digs
dungeons with MapMaker. It needs no ROM and no emulator.
.PP
With no arguments it opens the launcher. A
.I PATH
alone is short for
.BI play " PATH" \fR.
It may be a folder, a file, a way through archives and disc images
.RB ( games.iso/Maps/maps.zip/!Europe ),
or something bundled: {}.
.PP
In a game, F10 opens the menu, F11 or Alt+Return fills the display, F12 takes a screenshot, and
Ctrl+Q quits.
.SH COMMANDS
)";

constexpr const char* closing = R"(.SH EXIT STATUS
0 when done, 1 when the input is at fault or a file cannot be written, and 2 for wrong usage.
.SH REPLACING FILES
A command replaces a file that has other contents only if it is given
.BR \-\-force .
It never replaces a write-protected file.
.SH FILES
.TP
.I $XDG_DATA_HOME/coverdisc
Saved games, screenshots and exports. By default it is under
.IR \(ti/.local/share .
.TP
.I $XDG_CONFIG_HOME/coverdisc
Settings. By default it is under
.IR \(ti/.config .
.SH SEE ALSO
The manual, which is installed in
.IR share/doc/coverdisc .
)";

/// roff would print `-` and `'` as typographic marks, which a shell does not take when pasted.
std::string escaped(std::string_view words) {
    std::string roff = "\\&";
    for (const char c : words) {
        switch (c) {
        case '\\':
            roff += "\\e";
            break;
        case '-':
            roff += "\\-";
            break;
        case '\'':
            roff += "\\(aq";
            break;
        default:
            roff += c;
        }
    }
    return roff;
}

std::string synopsis_of(const Command& command) {
    std::string line = fmt::format("\\fBcoverdisc {}\\fR", command.name);
    bool has_more = false;
    for (const Option& option : command.all_options()) {
        if (option.is_argument()) {
            line += option.is_required ? fmt::format(" \\fI{}\\fR", option.name)
                                       : fmt::format(" [\\fI{}\\fR]", option.name);
        } else if (option.is_required) {
            line += fmt::format(R"( \fB{}\fR \fI{}\fR)", escaped(text::split(option.name, ',')[0]),
                                option.value);
        } else {
            has_more = true;
        }
    }
    return line + (has_more ? " [\\fIoptions\\fR]" : "") + "\n.br\n";
}

std::string entry_for(const Option& option) {
    const std::string names = fmt::format("{}", fmt::join(text::split(option.name, ','), ", "));
    const bool name_says_all = option.is_argument() && option.value == "TEXT";
    return fmt::format(".TP\n\\f{}{}\\fR \\fI{}\\fR\n{}.\n", option.is_argument() ? 'I' : 'B',
                       escaped(names), name_says_all ? "" : escaped(option.value),
                       escaped(option.help));
}

std::string section_for(const Command& command) {
    std::string roff = fmt::format(".SS {}\n{}.\n", command.name, escaped(command.summary));
    for (const Option& option : command.all_options()) {
        roff += entry_for(option);
    }
    roff += ".PP\nExamples:\n.RS\n.nf\n";
    for (const std::string& example : command.examples) {
        roff += escaped("coverdisc " + example) + '\n';
    }
    return roff + ".fi\n.RE\n";
}

} // namespace

std::string man_page(const Commands& commands) {
    std::string synopses;
    std::string sections;
    for (const Command& command : commands) {
        synopses += synopsis_of(command);
        sections += section_for(command);
    }
    return fmt::format(opening, COVERDISC_VERSION, synopses,
                       fmt::join(shell::bundled_names(), ", ")) +
           sections + closing;
}

} // namespace coverdisc::cli
