// Translates ICU's plural rules of every language into the functions and tables of plural_rules.cpp.
// A rule reads like `v = 0 and i % 10 = 2..4 and i % 100 != 12..14 @integer 2~4, 22~24`.

#include <unicode/resbund.h>
#include <unicode/uloc.h>
#include <unicode/ures.h>

#include <cctype>
#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using icu::ResourceBundle;

void check(UErrorCode status) {
    if (U_FAILURE(status) != 0) throw std::runtime_error(std::string{"ICU's plural rules: "} + u_errorName(status));
}

std::vector<ResourceBundle> entries_of(const ResourceBundle& table) {
    UErrorCode status = U_ZERO_ERROR;
    std::vector<ResourceBundle> entries;
    entries.reserve(table.getSize());
    for (int i = 0; i < table.getSize(); ++i) entries.push_back(table.get(i, status));
    check(status);
    return entries;
}

std::string text_of(const ResourceBundle& entry) {
    UErrorCode status = U_ZERO_ERROR;
    std::string text;
    entry.getString(status).toUTF8String(text);
    check(status);
    return text;
}

// For a list such as `2..4,9`.
std::string is_among(const std::string& value, const std::string& list) {
    std::string test;
    std::istringstream ranges{list};
    for (std::string range; std::getline(ranges, range, ',');) {
        const std::size_t dots = range.find("..");
        const std::string high = dots == std::string::npos ? range : range.substr(dots + 2);
        test.append(test.empty() ? "" : " || ").append("is_within(").append(value).append(", ");
        test.append(range.substr(0, dots)).append(", ").append(high) += ')';
    }
    return '(' + test + ')';
}

// Of a whole number, the operands `n` and `i` are itself. The others tell of its fraction and exponent, and are 0.
std::string as_expression(const std::string& rule) {
    std::istringstream words{rule.substr(0, rule.find('@'))};
    std::string expression = "(";
    std::string value;
    for (std::string word, argument; words >> word;) {
        if (word == "and") expression += " && ";
        else if (word == "or") expression += ") || (";
        else if (word == "n" || word == "i") value = "n";
        else if (word.size() == 1 && word.find_first_of("vwftce") == 0) value = "0";
        else if (word == "%" && words >> argument) value += " % " + argument;
        else if (word == "=" && words >> argument) expression += is_among(value, argument);
        else if (word == "!=" && words >> argument) expression += '!' + is_among(value, argument);
        else throw std::runtime_error("cannot read ICU's plural rule: " + rule);
    }
    return expression + ')';
}

std::string functions(const ResourceBundle& rule_sets) {
    std::ostringstream text;
    for (const ResourceBundle& set : entries_of(rule_sets)) {
        text << "PluralCategory plural_" << set.getKey() << "([[maybe_unused]] std::uint64_t n) {\n";
        for (const ResourceBundle& rule : entries_of(set))
            if (const std::string category = rule.getKey(); category != "other")
                text << "    if (" << as_expression(text_of(rule)) << ") return PluralCategory::" << category << ";\n";
        text << "    return PluralCategory::other;\n}\n";
    }
    return text.str();
}

// By codes in lower case, each also in its form of three letters.
std::string table(const std::string& name, const ResourceBundle& languages) {
    std::map<std::string, std::string> sets;
    for (const ResourceBundle& language : entries_of(languages)) {
        std::string code = language.getKey();
        for (char& letter : code) letter = static_cast<char>(std::tolower(letter));
        sets[code] = text_of(language);
        const std::string long_form = uloc_getISO3Language(language.getKey());
        const std::string variant = code.substr(std::min(code.find('_'), code.size()));
        if (!long_form.empty()) sets.try_emplace(long_form + variant, text_of(language));
    }
    std::ostringstream text;
    text << "constexpr std::array<PluralsOfLanguage, " << sets.size() << "> " << name << "{{\n";
    for (const auto& [code, set] : sets) text << "    {\"" << code << "\", plural_" << set << "},\n";
    return text.str() + "}};\n";
}

std::string source() {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUResourceBundlePointer opened{ures_openDirect(nullptr, "plurals", &status)};
    check(status);
    const ResourceBundle plurals{opened.getAlias(), status};
    const ResourceBundle rule_sets = plurals.get("rules", status);
    const ResourceBundle cardinals = plurals.get("locales", status);
    const ResourceBundle ordinals = plurals.get("locales_ordinals", status);
    check(status);
    return functions(rule_sets) + table("cardinal_rules", cardinals) + table("ordinal_rules", ordinals);
}

}  // namespace

int main(int count, char** arguments) {
    try {
        if (count != 2) throw std::runtime_error("usage: arkanum_plural_tables OUTPUT.inc");
        const std::string text = source();
        if (std::ofstream{arguments[1], std::ios::binary} << text << std::flush) return 0;
        std::perror(arguments[1]);
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    }
    return 1;
}
