#include "formats/volumes/walk.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/common/cue_sheet.hpp"
#include "formats/volumes/unpack_budget.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace coverdisc {
namespace {

/// A CD is entered only once. That is by its image, unless the image needs its cue sheet.
struct CueSheets {
    std::set<std::string> to_enter;
    std::set<std::string> images_to_skip;

    void find_in(const Volume& folder) {
        for (const Entry& entry : folder.entries()) {
            if (entry.is_folder || !text::lower_case(entry.name).ends_with(".cue")) {
                continue;
            }
            const std::vector<std::string> images = images_that_need(folder, entry);
            const auto is_taken = [this](const std::string& path) {
                return images_to_skip.contains(path);
            };
            if (!images.empty() && std::ranges::none_of(images, is_taken)) {
                to_enter.insert(folder.path_of(entry));
                images_to_skip.insert(images.begin(), images.end());
            }
        }
    }
};

struct Walk {
    const Access& access;
    Visitor& visitor;
    Layers layers;
    CueSheets cue_sheets;

    struct Depth {
        int folders = 0;
        int containers = 0;
    };

    std::optional<Container> try_to_open(const Volume& folder, Entry file, Depth depth,
                                         UnpackBudget& budget) const {
        if (layers == Layers::one || cue_sheets.images_to_skip.contains(folder.path_of(file))) {
            return std::nullopt;
        }
        std::uint64_t cost_of_failing = 0;
        try {
            const Source source = folder.data(file);
            const Format* const format = recognise_container(source, file);
            if (format == nullptr ||
                (format->role == Role::pointer && !cue_sheets.to_enter.contains(source.name()))) {
                return std::nullopt;
            }
            if (depth.containers == limits::container_depth) {
                throw InputError(source.name(), "",
                                 fmt::format("it is inside {} containers, which is the limit",
                                             limits::container_depth));
            }
            cost_of_failing = most_unpacked_in_opening(*format, folder, source);
            file.data = Fork::of(source);
            auto container = open_container(folder, file, access);
            budget.spend(container ? container->size_passed_over : 0);
            return container;
        } catch (const InputError& error) {
            budget.spend(cost_of_failing);
            const Finding& fault = error.finding();
            access.warn(fault.file, fault.where, fault.message);
            return std::nullopt;
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than limits::folder_depth.
    void visit(const Volume& folder, const Entry& entry, Depth depth, UnpackBudget& budget) {
        budget.charge(folder, entry);
        const auto container =
            entry.is_folder ? std::nullopt : try_to_open(folder, entry, depth, budget);
        if (!entry.is_folder && !container) {
            visitor.file(folder, entry);
            return;
        }
        if (depth.folders == limits::folder_depth) {
            throw InputError(
                folder.path_of(entry), "",
                fmt::format("it is inside {} folders, which is the limit", limits::folder_depth));
        }
        const Volume inside = container ? container->root : folder.open(entry);
        UnpackBudget own{inside};
        visitor.enter(entry, inside, container ? &*container : nullptr);
        visit_all(inside, {depth.folders + 1, depth.containers + (container ? 1 : 0)},
                  folder.packed_size() > 0 ? budget : own);
        visitor.leave(entry);
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    void visit_all(const Volume& folder, Depth depth, UnpackBudget& budget) {
        if (layers == Layers::all) {
            cue_sheets.find_in(folder);
        }
        for (const Entry& entry : folder.entries()) {
            if (budget.is_exhausted()) {
                return;
            }
            try {
                visit(folder, entry, depth, budget);
            } catch (const InputError& error) {
                access.report(error.finding());
            }
        }
    }
};

} // namespace

void walk(const Volume& root, const Access& access, Visitor& visitor, Layers layers) {
    UnpackBudget budget{root};
    Walk{access, visitor, layers}.visit_all(root, {}, budget);
}

} // namespace coverdisc
