#include <fmt/format.h>

#include "app/chosen_content.hpp"
#include "app/commands.hpp"
#include "app/environment.hpp"
#include "app/output.hpp"
#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "text/language/message_lint.hpp"
#include "text/unicode.hpp"

namespace ark::app {

namespace {

Checked checked_content(const Options& options) {
    if (options.files.empty()) {
        if (!options.packs.empty())
            throw FatalError(Status::bad_options, "check takes its pack as DIR; --pack only gives what that needs");
        const std::string checkout = checkout_folder();
        return checkout.empty() ? Checked{builtin_library(), {}, std::string(core_pack)}
                                : check_core(builtin_library(), checkout);
    }
    std::vector<Pack> available;
    Problems problems;
    for (const std::string& folder : options.packs)
        if (std::optional<Pack> pack = open_pack(folder, problems)) available.push_back(std::move(*pack));
    if (!problems.empty()) throw FatalError(problems);
    Libraries libraries = open_libraries({});
    available.insert(available.end(), libraries.installed().begin(), libraries.installed().end());
    return check_pack(builtin_library(), options.files.front(), available);
}

}  // namespace

void check(const Options& options) {
    Checked checked = checked_content(options);
    if (!checked.pack.empty())
        for (Problem& problem : text::lint(checked.library)) checked.problems.push_back(std::move(problem));
    if (!checked.problems.empty()) throw FatalError(checked.problems);
    print(fmt::format("{}: no problems found\n", checked.pack));
}

void new_pack(const Options& options) {
    Problems problems;
    const std::optional<Pack> pack = create_pack(options.files.front(), problems);
    if (!pack) throw FatalError(problems);
    print(fmt::format("Created the pack {0}.\nPlay it:  arkanum --pack {1} --new\nCheck it: arkanum check {1}\n",
                      pack->id, text::printable(options.files.front())));
}

}  // namespace ark::app
