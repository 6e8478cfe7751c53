#include "support/catch.hpp"
#include "text/language/noun.hpp"

namespace ark::text {
namespace {

std::string forms(const Noun& noun, std::initializer_list<Form> wanted) {
    std::string text;
    for (const Form form : wanted) text += (text.empty() ? "" : ", ") + inflect({&noun}, form);
    return text;
}

std::string counts(const Noun& noun, Form form = Form::a) {
    std::string text;
    for (const int count : {0, 1, 2, 5, 21}) text += (text.empty() ? "" : ", ") + inflect({&noun, count}, form);
    return text;
}

TEST_CASE("English articles and plurals") {
    const auto all = {Form::the, Form::a, Form::plural};
    CHECK(forms({Grammar::en, "imp"}, all) == "the imp, an imp, imps");
    CHECK(forms({Grammar::en, "torch of truth"}, all) == "the torch of truth, a torch of truth, torches of truth");
    CHECK(forms({Grammar::en, "jelly"}, all) == "the jelly, a jelly, jellies");
    CHECK(forms({Grammar::en, "iron key"}, all) == "the iron key, an iron key, iron keys");
    CHECK(forms({.grammar = Grammar::en, .name = "hourglass", .article = "an"}, {Form::a}) == "an hourglass");
    CHECK(forms({Grammar::en, "boots", Gender::pl}, all) == "the boots, boots, boots");
    CHECK(forms({Grammar::en, "oil", {}, Usage::mass}, all) == "the oil, oil, oil");
    CHECK(forms({Grammar::en, "Porter", {}, Usage::unique}, {Form::bare, Form::a}) == "Porter, the Porter");
    CHECK(forms({Grammar::en, "Mira", {}, Usage::proper}, {Form::the, Form::a}) == "Mira, Mira");
}

TEST_CASE("German declines article, adjective and noun in each gender") {
    const Noun wolf{Grammar::de, "grau* Wolf", Gender::m, Usage::common, "grau* Wölfe"};
    const Noun rat{Grammar::de, "fett* Ratte", Gender::f};
    const Noun knife{Grammar::de, "alt* Messer der Eile", Gender::n};
    const auto definite = {Form::the, Form::the_acc, Form::the_dat, Form::to};
    const auto indefinite = {Form::bare, Form::a, Form::a_acc, Form::a_dat};
    CHECK(forms(wolf, definite) == "der graue Wolf, den grauen Wolf, dem grauen Wolf, zum grauen Wolf");
    CHECK(forms(wolf, indefinite) == "grauer Wolf, ein grauer Wolf, einen grauen Wolf, einem grauen Wolf");
    CHECK(forms(rat, definite) == "die fette Ratte, die fette Ratte, der fetten Ratte, zur fetten Ratte");
    CHECK(forms(rat, indefinite) == "fette Ratte, eine fette Ratte, eine fette Ratte, einer fetten Ratte");
    CHECK(forms(knife, {Form::the, Form::a, Form::of}) ==
          "das alte Messer der Eile, ein altes Messer der Eile, vom alten Messer der Eile");
    CHECK(counts(wolf) == "0 graue Wölfe, ein grauer Wolf, 2 graue Wölfe, 5 graue Wölfe, 21 graue Wölfe");
    CHECK(counts(rat) == "0 fette Ratten, eine fette Ratte, 2 fette Ratten, 5 fette Ratten, 21 fette Ratten");
    CHECK(inflect({&wolf, 2}, Form::the_dat) == "2 grauen Wölfen");
    CHECK(inflect({&knife, 21}, Form::a_dat) == "21 alten Messern der Eile");
    CHECK(forms({Grammar::de, "tief* Wasser", Gender::n, Usage::mass}, {Form::a, Form::a_dat}) ==
          "tiefes Wasser, tiefem Wasser");
    CHECK(forms({Grammar::de, "weich* Stiefel", Gender::pl}, {Form::a, Form::the_dat}) ==
          "weiche Stiefel, den weichen Stiefeln");
    CHECK(forms({.grammar = Grammar::de, .name = "Bär", .oblique = "Bären"}, {Form::the, Form::the_acc}) ==
          "der Bär, den Bären");
}

TEST_CASE("Bulgarian has full and short articles, and count forms") {
    const Noun wolf{Grammar::bg, "сив вълк", Gender::m, Usage::common, "сиви вълци", "сивият вълк", "сиви вълка"};
    const auto all = {Form::the, Form::the_acc, Form::a, Form::plural};
    CHECK(forms(wolf, all) == "сивият вълк, сивия вълк, сив вълк, сиви вълци");
    CHECK(counts(wolf) == "0 сиви вълка, сив вълк, 2 сиви вълка, 5 сиви вълка, 21 сиви вълка");
    CHECK(forms({Grammar::bg, "гоблин"}, all) == "гоблинът, гоблина, гоблин, гоблини");
    CHECK(forms({Grammar::bg, "пазител на реда"}, {Form::the, Form::the_acc}) == "пазителят на реда, пазителя на реда");
    CHECK(forms({Grammar::bg, "железен ключ"}, {Form::the, Form::the_acc}) == "железният ключ, железния ключ");
    CHECK(forms({Grammar::bg, "лечебна отвара"}, all) ==
          "лечебната отвара, лечебната отвара, лечебна отвара, лечебни отвари");
    CHECK(counts({Grammar::bg, "отвара"}) == "0 отвари, отвара, 2 отвари, 5 отвари, 21 отвари");
    CHECK(counts({Grammar::bg, "копие"}, Form::the) == "0 копия, копието, 2 копия, 5 копия, 21 копия");
    CHECK(forms({Grammar::bg, "Вратар", {}, Usage::unique}, {Form::a, Form::a_acc}) == "Вратарят, Вратаря");
}

TEST_CASE("Spanish contracts its masculine article") {
    const auto all = {Form::the, Form::a, Form::to, Form::of};
    CHECK(forms({Grammar::es, "lobo gris"}, all) == "el lobo gris, un lobo gris, al lobo gris, del lobo gris");
    CHECK(forms({Grammar::es, "rata"}, all) == "la rata, una rata, a la rata, de la rata");
    CHECK(forms({.grammar = Grammar::es, .name = "hacha", .article = "el"}, {Form::the, Form::of, Form::gender}) ==
          "el hacha, del hacha, f");
    CHECK(forms({Grammar::es, "botas", Gender::pl}, {Form::the, Form::to}) == "las botas, a las botas");
    CHECK(counts({Grammar::es, "lobo gris"}) ==
          "0 lobos grises, un lobo gris, 2 lobos grises, 5 lobos grises, 21 lobos grises");
    CHECK(counts({Grammar::es, "poción de luz"}) ==
          "0 pociones de luz, una poción de luz, 2 pociones de luz, 5 pociones de luz, 21 pociones de luz");
}

TEST_CASE("a name in another language takes the sentence's articles") {
    const Noun wolf{Grammar::de, "grau* Wolf"};
    std::string english;
    append_form(english, {&wolf}, Form::the, Grammar::en);
    CHECK(english == "the grauer Wolf");
    std::string bulgarian;
    append_form(bulgarian, {&wolf}, Form::the, Grammar::bg);
    CHECK(bulgarian == "grauer Wolf");
}

}  // namespace
}  // namespace ark::text
