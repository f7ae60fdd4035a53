#include "formats/volumes/walk.hpp"

#include <fmt/core.h>

namespace coverdisc {
namespace {

struct Walk {
    const Access& access;
    Visitor& visitor;
    Layers layers;

    struct Depth {
        int folders = 0;
        int containers = 0;
    };

    std::optional<Container> try_to_open(const Volume& folder, Entry file, Depth depth) const {
        if (layers == Layers::one) {
            return std::nullopt;
        }
        try {
            const Source source = folder.data(file);
            const Format* const format = recognise_container(source);
            // A cue sheet's image is beside it, and will be met in its turn.
            if (format == nullptr || format->role == Role::pointer) {
                return std::nullopt;
            }
            if (depth.containers == layer_limit) {
                throw InputError(
                    source.name(), "",
                    fmt::format("it is inside {} containers, which is the limit", layer_limit));
            }
            file.data = Fork::of(source);
            return open_container(folder, file, access);
        } catch (const InputError& error) {
            const Finding& fault = error.finding();
            access.warn(fault.file, fault.where, fault.message);
            return std::nullopt;
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than nesting_limit.
    void visit(const Volume& folder, const Entry& entry, Depth depth) const {
        const auto container = entry.is_folder ? std::nullopt : try_to_open(folder, entry, depth);
        if (!entry.is_folder && !container) {
            visitor.file(folder, entry);
            return;
        }
        if (depth.folders == nesting_limit) {
            throw InputError(
                folder.path_of(entry), "",
                fmt::format("it is inside {} folders, which is the limit", nesting_limit));
        }
        const Volume inside = container ? container->root : folder.open(entry);
        visitor.enter(entry, inside, container ? &*container : nullptr);
        visit_all(inside, {depth.folders + 1, depth.containers + (container ? 1 : 0)});
        visitor.leave(entry);
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    void visit_all(const Volume& folder, Depth depth) const {
        for (const Entry& entry : folder.entries()) {
            try {
                visit(folder, entry, depth);
            } catch (const InputError& error) {
                access.report(error.finding());
            }
        }
    }
};

} // namespace

void walk(const Volume& root, const Access& access, Visitor& visitor, Layers layers) {
    Walk{access, visitor, layers}.visit_all(root, {});
}

} // namespace coverdisc
