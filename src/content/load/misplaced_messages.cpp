#include "content/load/misplaced_messages.hpp"

#include <fmt/format.h>

#include <array>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "content/load/any_table.hpp"
#include "content/load/former_keys.hpp"
#include "content/load/messages.hpp"

namespace ark {
namespace {

bool is_all_text(const TomlNode& node) {
    return node.kind == TomlNode::Kind::text ||
           (node.kind == TomlNode::Kind::table && std::ranges::all_of(node.children, is_all_text));
}

bool has_name(const TomlNode& node) {
    return (node.kind == TomlNode::Kind::text && (node.key == "name" || node.key == "description")) ||
           std::ranges::any_of(node.children, has_name);
}

// Only what could never load as definitions counts, so a pack may keep those in a folder of any name.
bool holds_messages(Content& content, const TomlNode& root) {
    if (root.children.empty() || !is_all_text(root)) return false;
    if (has_name(root)) return true;
    for (const auto& table : tables_of(content))
        if (root.find(table->name()) != nullptr) return false;
    return std::ranges::none_of(
        std::to_array<std::string_view>({"tuning", "extend", "override", renamed_table, removed_table}),
        [&](std::string_view name) { return root.find(name) != nullptr; });
}

}  // namespace

bool complain_if_misplaced(Draft& draft, std::string_view name, const Document& document) {
    static constexpr auto usual_names =
        std::to_array<std::string_view>({"locales", "lang", "languages", "i18n", "l10n", "translations", "texts"});
    const std::string_view first = name.substr(0, name.find_first_of("/."));
    const bool is_language = draft.library.catalogue(first) != nullptr;
    if ((!is_language && !nearest_spelling(first, usual_names)) ||
        !holds_messages(draft.library.content, document.root))
        return false;
    const std::string_view rest = is_language ? name : name.substr(name.find('/') + 1);
    const bool names_language = is_language_code(rest.substr(0, rest.find_first_of("/.")));
    draft.complain({document.file, 1, 1},
                   fmt::format("messages are read only from locales/; move this file to locales/{}{}",
                               names_language ? "" : "en/", rest));
    return true;
}

}  // namespace ark
