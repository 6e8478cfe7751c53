#include "content/load/messages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"

namespace ark {
namespace {

constexpr std::size_t max_message_key_bytes = 200;

using WrittenMessages = std::map<std::string, Declaration>;

void gather_messages(Draft& draft, Declaration table, const std::string& prefix, WrittenMessages& written) {
    for (const TomlNode& node : table.node->children) {
        const Declaration entry{table.document, &node};
        const Location value_at = locate(table.document->file, node.at);
        const std::string key = prefix + node.key;
        if (key.size() > max_message_key_bytes) {
            draft.complain(entry.location(),
                           fmt::format("the whole key is longer than {} bytes", max_message_key_bytes));
        } else if (node.kind == TomlNode::Kind::table) {
            gather_messages(draft, entry, key + '.', written);
        } else if (node.kind != TomlNode::Kind::text) {
            draft.complain(value_at, fmt::format("a message must be a string in quotes, not {}", describe(node.kind)));
        } else if (!has_no_controls(node.text)) {
            draft.complain(value_at, "a message cannot hold control characters");
        } else if (const auto [first, is_new] = written.try_emplace(key, entry); !is_new) {
            draft.complain(entry.location(), fmt::format("duplicate message {}; the first is at {}", in_quotes(key),
                                                         describe(first->second.location())));
        }
    }
}

void merge_messages(std::vector<Catalogue>& catalogues, std::string_view language, std::string_view pack,
                    const WrittenMessages& written) {
    const auto place = std::partition_point(catalogues.begin(), catalogues.end(),
                                            [&](const Catalogue& one) { return one.language() < language; });
    const bool is_known = place != catalogues.end() && place->language() == language;
    std::vector<RawMessage> messages;
    for (std::size_t i = 0; is_known && i < place->size(); ++i) messages.push_back((*place)[i]);
    for (const auto& [key, entry] : written)
        messages.push_back(
            {key, entry.node->text, language, pack, entry.document->file, entry.node->at.line, entry.node->at.column});
    Catalogue merged{language, std::move(messages)};
    if (is_known) *place = std::move(merged);
    else catalogues.insert(place, std::move(merged));
}

}  // namespace

bool is_language_code(std::string_view code) {
    const std::size_t letters = std::min(code.find_first_of("_-"), code.size());
    std::string spelt = ascii_lower(code);
    std::replace(spelt.begin(), spelt.end(), '-', '_');
    return (letters == 2 || letters == 3) && code.size() <= 12 && is_identifier(code.substr(0, letters)) &&
           is_identifier(spelt);
}

std::string no_language_code(std::string_view code) {
    return in_quotes(code) + " is not a language code such as en, de or pt_BR";
}

void read_messages(Draft& draft, std::string_view pack, const LocaleDocuments& documents) {
    for (const auto& [language, files] : documents) {
        WrittenMessages written;
        for (const Document* document : files) gather_messages(draft, {document, &document->root}, "", written);
        merge_messages(draft.library.catalogues, language, pack, written);
    }
}

}  // namespace ark
