// Any bytes, typed as lines in any language or read as a message, give text that is safe to show.

#include <cstdlib>

#include "content/builtin.hpp"
#include "run/run.hpp"
#include "text/commands/parser.hpp"
#include "text/language/message_format.hpp"
#include "text/unicode.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ark;
    const Library& library = builtin_library();
    const Content& content = library.content;
    static const run::Run run{
        content, {content.tuning.campaign, 1, {{"Mira", content[content.tuning.campaign].classes.back()}}}};
    const std::string bytes{data, data + size};
    const text::Language language{library, library.catalogues[size % library.catalogues.size()].language()};
    const View view = run.view();
    const std::array words{text::Word{"save", text::Takes::number}, text::Word{"name", text::Takes::text},
                           text::Word{"class", text::Takes::hero_class}, text::Word{"item", text::Takes::item}};

    text::Parser parser{language};
    for (const std::string_view line : text::wrap(bytes, 5000)) {
        const text::Request request = parser.parse(line, {words, &view});
        const auto* unclear = std::get_if<text::request::Unclear>(&request);
        if (unclear != nullptr && text::printable(unclear->message) != unclear->message) std::abort();
        if (const auto* look = std::get_if<text::request::Examine>(&request)) text::look(language, view, look->what);
        parser.complete(line, {words, &view});
    }

    text::LanguageRules rules{language.code()};
    const text::Thing thing = language.thing(content.monsters.by_key.front(), 2);
    const std::array args{text::Arg{"n", 2}, text::Arg{"who", thing}, text::Arg{"s", bytes}};
    std::string written;
    text::MessageFormat{bytes}.append(written, args, rules);
    if (!text::is_utf8(written) || written.find('\x1b') != std::string::npos) std::abort();
    return 0;
}
