// The subcommands for authors of packs: check, new-pack and ids.

#include <fmt/format.h>

#include "app/chosen_content.hpp"
#include "app/commands.hpp"
#include "app/environment.hpp"
#include "app/output.hpp"
#include "base/spelling.hpp"
#include "content/builtin.hpp"
#include "content/language_codes.hpp"
#include "content/load/load.hpp"
#include "text/language/coverage.hpp"
#include "text/language/language.hpp"
#include "text/language/message_key.hpp"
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

// With --lang, that language's missing keys are listed too.
std::string coverage_report(const Checked& checked, const Options& options) {
    const auto listed = closest_language(checked.library.catalogues, options.language.value_or(""));
    std::string lines;
    for (const text::Coverage& one : text::coverage_of(checked.library, builtin_library(), checked.pack)) {
        const std::size_t done = one.total - one.missing.size();
        lines += fmt::format("{}: {} of {} messages of {} ({}%)", one.language, done, one.total,
                             one.pack == core_pack ? "the game" : one.pack, 100 * done / one.total);
        if (!one.missing.empty() && listed != one.language)
            lines += fmt::format("; --lang {} lists the rest", one.language);
        lines += '\n';
        if (listed != one.language) continue;
        for (const std::string& key : one.missing) lines += fmt::format("  missing: {}\n", text::printable(key));
    }
    return lines;
}

// The sorted ids of each kind of definition.
std::map<std::string_view, std::vector<std::string_view>> ids_by_kind(const Content& content) {
    std::map<std::string_view, std::vector<std::string_view>> ids;
    const auto add = [&]<class Def>(std::string_view, const Table<Def>& table) {
        std::vector<std::string_view>& keys = ids[Def::table];
        for (const Id<Def> id : table.by_key) keys.emplace_back(table[id].key);
    };
    for_each_field(content, Overloaded{add, [](std::string_view, const auto&) {}});
    return ids;
}

}  // namespace

void check(const Options& options) {
    Checked checked = checked_content(options);
    text::lint_messages(checked);
    if (!checked.problems.empty()) throw FatalError(checked.problems);
    print(fmt::format("{}: no problems found\n{}", checked.pack, coverage_report(checked, options)));
}

void new_pack(const Options& options) {
    Problems problems;
    const std::optional<Pack> pack = create_pack(options.files.front(), problems);
    if (!pack) throw FatalError(problems);
    print(fmt::format("Created the pack {0}.\nPlay it:  arkanum --pack {1} --new\nCheck it: arkanum check {1}\n",
                      pack->id, text::printable(options.files.front())));
}

void list_ids(const Options& options) {
    const Libraries libraries = open_libraries(options.packs);
    const Library& library = libraries.first();
    const auto ids = ids_by_kind(library.content);
    std::string lines;
    std::vector<std::string_view> kinds;
    for (const auto& [kind, keys] : ids) {
        kinds.push_back(kind);
        lines += fmt::format("{:<10}{:>4}\n", kind, keys.size());
    }
    if (options.files.empty()) {
        print(lines + "\n`arkanum ids KIND` lists the ids of one kind.\n");
        return;
    }
    const std::string kind = ascii_lower(options.files.front());
    if (!ids.contains(kind)) {
        const std::string hint = did_you_mean(kind, kinds);
        throw FatalError(Status::bad_options, fmt::format("unknown kind of definition {}{}", in_quotes(kind),
                                                          hint.empty() ? "; `arkanum ids` lists them" : hint));
    }
    const auto code = closest_language(library.catalogues, options.language.value_or(""));
    const text::Language language{library, code.value_or(core_language)};
    lines.clear();
    for (const std::string_view key : ids.at(kind)) {
        if (!language.has(text::key_of(kind, key, "name"))) lines.append(key) += '\n';
        else lines += fmt::format("{:<23} {}\n", key, language.name(kind, key));
    }
    print(lines);
}

}  // namespace ark::app
