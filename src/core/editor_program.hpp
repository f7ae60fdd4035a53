#pragma once

#include "core/program.hpp"

namespace coverdisc {

/// What whoever started an editor asks of it, once it has closed.
class EditorProgram : public Program {
public:
    /// Whether there are changes that the user has neither saved nor chosen to discard.
    virtual bool has_unsaved_work() const = 0;
    virtual bool has_saved() const = 0;
    virtual bool is_copy() const = 0;
    /// The folder that it saves in.
    virtual const std::string& path() const = 0;
    /// What to edit to have any unsaved work back.
    virtual const std::string& origin() const = 0;
};

} // namespace coverdisc
