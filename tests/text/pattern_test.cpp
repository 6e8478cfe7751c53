#include "text/language/message_format.hpp"

#include <unicode/msgfmt.h>

#include "text/table.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

std::string written(std::string_view source, std::initializer_list<Arg> args, std::string_view code = "en") {
    LanguageRules rules{code};
    std::string text;
    return MessageFormat{source}.append(text, {args.begin(), args.size()}, rules) ? text : "FAILED";
}

std::string by_icu(const std::string& source, int number, const char* code) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessageFormat format{icu::UnicodeString::fromUTF8(source), icu::Locale{code}, status};
    const std::array<icu::UnicodeString, 2> names{u"n", u"s"};
    const std::array<icu::Formattable, 2> values{icu::Formattable{number}, icu::Formattable{icu::UnicodeString{u"f"}}};
    icu::UnicodeString result;
    format.format(names.data(), values.data(), 2, result, status);
    std::string text;
    return result.toUTF8String(text);
}

TEST_CASE("patterns give what ICU's own formatter gives") {
    const std::string source =
        GENERATE("{n, plural, =0 {none} one {# ход} few {# few} many {# many} other {# хода}}",
                 "{n, plural, offset:1 =1 {alone} one {you and # other} other {you and # others}}",
                 "{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
                 "{s, select, m {he} f {{n, plural, one {she} other {# of them}}} other {it}} # {n, number}",
                 "it's ''{s}'' and '{'{n}'}'");
    for (const char* code : {"bg", "de", "en", "es", "pl"})
        for (const int number : {1, 2, 3, 5, 21, 22, 101, 200})
            CHECK(written(source, {{"n", number}, {"s", "f"}}, code) == by_icu(source, number, code));
}

TEST_CASE("a number style is passed over, with a warning") {
    CHECK(written("{n, number, percent}", {{"n", 7}}) == "7");
    CHECK_FALSE(MessageFormat{"{n, number, percent}"}.warning().empty());
    CHECK(MessageFormat{"{n, number} {n, number, integer}"}.warning().empty());
}

TEST_CASE("a preposition merges with the article of a name after it") {
    const Noun porter{Grammar::de, "Pförtner", Gender::m, Usage::unique};
    const Noun fire{Grammar::de, "Feuer", Gender::n};
    const Noun door{Grammar::de, "Tür", Gender::f};
    CHECK(written("getötet von {x_a_dat}", {{"x", Thing{&porter}}}, "de") == "getötet vom Pförtner");
    CHECK(written("In {x_the_acc}, an {x_the_dat}, von {x_a_dat}, wohin {x_the}", {{"x", Thing{&fire}}}, "de") ==
          "Ins Feuer, am Feuer, von einem Feuer, wohin das Feuer");
    CHECK(written("zu {x_the_dat}, von {x_the_dat}", {{"x", Thing{&door}}}, "de") == "zur Tür, von der Tür");
    const Noun portero{Grammar::es, "Portero", Gender::m, Usage::unique};
    CHECK(written("invoca a {x_a}, de {x_the}, mira {x_a}", {{"x", Thing{&portero}}}, "es") ==
          "invoca al Portero, del Portero, mira el Portero");
    CHECK(written("a {x}", {{"x", Thing{.label = "el Cid"}}}, "es") == "a el Cid");
}

TEST_CASE("numbers are never grouped") {
    CHECK(written("{n} {n, number} {n, plural, other {#}}", {{"n", 4294967295U}}, "de") ==
          "4294967295 4294967295 4294967295");
}

TEST_CASE("an argument's text is never read as a pattern or an escape code") {
    CHECK(written("Hello, {name}.", {{"name", "{name} '#\x1b"}}) == "Hello, {name} '#\ufffd.");
}

TEST_CASE("forms follow an argument's name, and a capital leaves a person's name alone") {
    const Noun wolf{Grammar::bg, "звяр", Gender::m, Usage::common, "", "звярът"};
    CHECK(written("{X_the} се бие с {x_the_acc} в {x}", {{"x", Thing{&wolf}}}, "bg") ==
          "Звярът се бие със звяра в звяр");
    CHECK(written("{X_the}, {X_to}", {{"x", Thing{.label = "mira"}}}, "es") == "mira, A mira");
    CHECK(written("{item_count}", {{"item_count", 3}}) == "3");
}

TEST_CASE("broken patterns say why") {
    CHECK(MessageFormat{"{n"}.error() == "its braces do not match");
    CHECK(MessageFormat{"{n, plural, one {x}}"}.error() == "a plural or select has no \"other\"");
    CHECK(MessageFormat{"{n, date}"}.error() == "the type of {n} must be number, plural, select or selectordinal");
    CHECK(MessageFormat{"{two words}"}.error().starts_with("bad syntax at"));
    CHECK(MessageFormat{std::string(100000, '{')}.error() == "its braces are nested more than 16 deep");
    CHECK(written("{missing}", {}) == "FAILED");
}

TEST_CASE("every message renders in every language with each count") {
    const Library& library = builtin_library();
    for (const std::string_view code : test::languages) {
        const Language language{library, code};
        const Catalogue& catalogue = *library.catalogue(code);
        LanguageRules rules{code};
        for (std::size_t i = 0; i < catalogue.size(); ++i) {
            const MessageFormat pattern{catalogue[i].pattern};
            const std::vector<std::string> names = pattern.arguments();
            for (const int count : {0, 1, 2, 5, 21}) {
                const Thing thing = language.thing(library.content.monsters.by_key.front(), count);
                std::vector<Arg> args;
                args.reserve(names.size());
                for (const std::string& name : names) args.emplace_back(name, thing);
                std::string text;
                if (!pattern.append(text, args, rules) || !is_utf8(text) ||
                    text.find_first_of("{}") != std::string::npos)
                    FAIL_CHECK(code << " " << catalogue[i].key << ": " << text);
                if (names.empty()) break;
            }
        }
        CHECK(catalogue.size() > 1000);
    }
}

}  // namespace
}  // namespace ark::text
