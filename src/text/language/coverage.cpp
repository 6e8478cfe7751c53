#include "text/language/coverage.hpp"

#include <set>

#include "base/lists.hpp"
#include "content/language_codes.hpp"
#include "text/language/declension.hpp"

namespace ark::text {
namespace {

using MessageKeys = std::set<std::string_view>;

// Whether it says how the name beside it inflects, or declares how names do.
bool is_grammar_key(const Catalogue& catalogue, const Declension* declension, std::string_view key) {
    if (Declension::is_declaration(key)) return true;
    const std::size_t dot = key.rfind('.') + 1;
    const std::string_view field = key.substr(dot);
    return (contains(noun_fields, field) || (declension != nullptr && contains(declension->forms(), field))) &&
           catalogue.find(std::string{key.substr(0, dot)} + "name").has_value();
}

MessageKeys keys_in(const Library& library, const Catalogue& catalogue, std::string_view pack) {
    const auto declension = Declension::of(library, catalogue.language());
    MessageKeys keys;
    for (std::size_t i = 0; i < catalogue.size(); ++i)
        if (catalogue[i].pack == pack && !is_grammar_key(catalogue, declension.get(), catalogue[i].key))
            keys.insert(catalogue[i].key);
    return keys;
}

Coverage covered(const Library& library, std::string_view language, std::string_view pack, const MessageKeys& keys) {
    Coverage coverage{std::string{language}, std::string{pack}, keys.size(), {}};
    const Catalogue* own = library.catalogue(language);
    const Catalogue* base = library.catalogue(base_language(language));
    for (const std::string_view key : keys)
        if (!own->find(key) && (base == nullptr || !base->find(key))) coverage.missing.emplace_back(key);
    return coverage;
}

}  // namespace

std::vector<Coverage> coverage_of(const Library& library, const Library& builtin, std::string_view pack) {
    const Library& game = pack == core_pack ? library : builtin;
    const Catalogue* english = game.catalogue(core_language);
    if (english == nullptr) return {};
    const MessageKeys game_keys = keys_in(game, *english, core_pack);
    MessageKeys pack_keys;
    std::vector<std::string_view> languages;
    for (const Catalogue& catalogue : library.catalogues) {
        MessageKeys keys = keys_in(library, catalogue, pack);
        if (!keys.empty()) languages.push_back(catalogue.language());
        pack_keys.merge(keys);
    }
    std::erase_if(pack_keys, [&](std::string_view key) { return pack == core_pack || english->find(key); });

    std::vector<Coverage> found;
    for (const std::string_view language : languages) {
        if (!pack_keys.empty() && languages.size() > 1) found.push_back(covered(library, language, pack, pack_keys));
        if (pack == core_pack || builtin.catalogue(language) == nullptr)
            found.push_back(covered(library, language, core_pack, game_keys));
    }
    return found;
}

}  // namespace ark::text
