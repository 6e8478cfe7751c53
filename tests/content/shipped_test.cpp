#include "packs.hpp"

namespace ark::test {
namespace {

std::vector<Pack> shipped_packs() {
    Problems problems;
    std::vector<Pack> packs = find_packs({checkout + "/data/packs"}, problems);
    check_none(describe(problems));
    REQUIRE(packs.size() == 3);
    return packs;
}

TEST_CASE("the shipped packs pass the check, and load together") {
    const std::vector<Pack> packs = shipped_packs();
    for (const Pack& pack : packs) check_none(describe(check_pack(builtin_library(), pack.folder, packs).problems));
    Problems problems;
    CHECK(load_packs(builtin_library(), packs, {}, problems).has_value());
}

TEST_CASE("the shipped packs have all their words in every built-in language") {
    const std::vector<Pack> packs = shipped_packs();
    Problems problems;
    const Library library = load_packs(builtin_library(), packs, {}, problems).value_or(Library{});
    const Catalogue* english = library.catalogue(core_language);
    REQUIRE(english != nullptr);
    for (const Catalogue& catalogue : library.catalogues) {
        INFO(catalogue.language());
        for (const Pack& pack : packs)
            CHECK((pack.titles.contains(catalogue.language()) && pack.summaries.contains(catalogue.language())));
        for (std::size_t i = 0; i < english->size(); ++i) {
            const RawMessage message = (*english)[i];
            const std::string_view field = message.key.substr(message.key.rfind('.') + 1);
            const bool is_grammar = field == "usage" || field == "gender" || field == "plural" || field == "aliases";
            INFO(message.key);
            if (message.pack != core_pack && !is_grammar) CHECK(catalogue.find(message.key).has_value());
        }
    }
}

}  // namespace
}  // namespace ark::test
