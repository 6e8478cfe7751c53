#include "text/commands/advice.hpp"

#include <algorithm>
#include <array>

#include "content/language_codes.hpp"
#include "content/library.hpp"

namespace ark::text {

std::optional<std::string> advice_on(const Language& language, Tokens line, std::size_t least_words) {
    constexpr auto topics = std::to_array<std::string_view>(
        {"undo", "restart", "hint", "up", "retreat", "leap", "senses", "eat", "sell", "lock", "force", "idle"});
    const auto starts_line = [&](std::string_view phrase) {
        const std::vector<Token> words = tokenise(phrase);
        return words.size() >= least_words && words.size() <= line.size() &&
               std::equal(words.begin(), words.end(), line.begin(),
                          [](const Token& one, const Token& other) { return one.folded == other.folded; });
    };
    for (const std::string_view code : {language.code(), base_language(language.code()), core_language}) {
        for (const std::string_view topic : topics) {
            const std::string key = "advice." + std::string{topic};
            const auto words = language.library().message(code, key + ".words");
            if (words && std::ranges::any_of(spellings_in(words->pattern), starts_line))
                return language.say(key + ".text");
        }
    }
    return std::nullopt;
}

}  // namespace ark::text
