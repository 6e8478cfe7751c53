#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "text/language/noun.hpp"

// Each language's rules of inflection, and what they share.
namespace ark::text::grammar {

// What is asked of a noun: a form from `bare` to `plural`, for that many.
std::string english(const Noun& noun, Form form, int count);
std::string german(const Noun& noun, Form form, int count);
std::string bulgarian(const Noun& noun, Form form, int count);
std::string spanish(const Noun& noun, Form form, int count);

// As given, or else guessed from the name.
Gender german_gender(const Noun& noun);
Gender bulgarian_gender(const Noun& noun);
Gender spanish_gender(const Noun& noun);

// A Bulgarian sentence that ends in "с" or "в" takes "със" or "във" if the next word starts with a like sound.
void lengthen_preposition(std::string& sentence, std::string_view next);

// A preposition at the end of the sentence merges with the article that a noun phrase starts with: "von" and "dem Wolf"
// give "vom Wolf", "a" and "el lobo" give "al lobo". The article is taken off the phrase.
void contract_german(std::string& sentence, std::string& phrase);
void contract_spanish(std::string& sentence, std::string& phrase);

struct Contraction {
    std::string_view preposition;
    std::string_view article;
    std::string_view merged;
};
void contract(std::string& sentence, std::string& phrase, std::initializer_list<Contraction> contractions);

enum class Article : std::uint8_t { none, definite, indefinite };
Article article_for(const Noun& noun, Form form);

bool ends_in(std::string_view word, std::initializer_list<std::string_view> endings);
// The start of a name, up to the first of those words.
std::string_view before_any(std::string_view name, std::initializer_list<std::string_view> words);
// The name with another word in place of one that is a view into it.
std::string replaced(std::string_view name, std::string_view word, std::string_view by);
// The word with the first ending that fits exchanged for its partner.
std::string with_ending(std::string_view word,
                        std::initializer_list<std::pair<std::string_view, std::string_view>> endings);
std::string numbered(int count, std::string_view plural);

}  // namespace ark::text::grammar
