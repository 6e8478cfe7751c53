#pragma once

#include <functional>
#include <memory>

#include "content/library.hpp"
#include "text/language/message_format.hpp"

// The forms of nouns that a language declares in its own files, such as grammatical cases.
namespace ark::text {

class Declension {
public:
    // `grammar.form.gen` declares the form `gen`, and makes it for a noun that does not give its own.
    static constexpr std::string_view form_prefix = "grammar.form.";
    // `grammar.counted.gen` is that form for several; `grammar.counted.name` serves each form without its own.
    static constexpr std::string_view counted_prefix = "grammar.counted.";
    static constexpr std::string_view genders_key = "grammar.genders";

    static bool is_declaration(std::string_view key) {
        return key.starts_with(form_prefix) || key.starts_with(counted_prefix) || key == genders_key;
    }

    // A regional variant adds to its base language. Null if neither declares anything.
    static std::unique_ptr<Declension> of(const Library& library, std::string_view code);
    explicit Declension(std::string_view code) : rules_(code) {}

    std::span<const std::string> forms() const { return forms_; }
    // Beside the usual four.
    std::span<const std::string> genders() const { return genders_; }

    // Gives the noun every declared form: what `given` has for it, or else what its pattern makes.
    // One whose pattern is broken is the bare name.
    void decline(Noun& noun, const std::function<std::string(std::string_view)>& given) const;
    // None if the language declares nothing that bears on this form. The noun must have been declined.
    std::optional<std::string> inflect(const Noun& noun, std::string_view form, int count) const;

private:
    struct Counted {
        std::string form;
        MessageFormat pattern;
    };

    void read(const Catalogue& catalogue);
    std::optional<std::string> fill(const MessageFormat& pattern, const Noun& noun, int count) const;

    LanguageRules rules_;
    std::vector<std::string> forms_;
    std::vector<MessageFormat> patterns_;  // One for each form.
    std::vector<Counted> counted_;
    std::vector<std::string> genders_;
};

}  // namespace ark::text
