// The game's own handling of characters and plurals, held against ICU's.

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/plurrule.h>
#include <unicode/uchar.h>
#include <unicode/upluralrules.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include "base/unicode/characters.hpp"
#include "support/catch.hpp"
#include "text/language/plural_rules.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

// The first few characters of which it does not hold.
std::vector<UChar32> exceptions_to(bool (*holds)(UChar32 theirs, char32_t ours)) {
    std::vector<UChar32> found;
    for (UChar32 code = 0; code <= UCHAR_MAX_VALUE && found.size() < 8; ++code)
        if (!holds(code, static_cast<char32_t>(code))) found.push_back(code);
    return found;
}

const std::vector<UChar32> no_characters;

bool is_of_category(UChar32 code, std::uint32_t mask) { return (U_GET_GC_MASK(code) & mask) != 0; }

TEST_CASE("every character has the cases that ICU gives it") {
    CHECK(no_characters == exceptions_to([](UChar32 theirs, char32_t ours) {
              return static_cast<UChar32>(to_lower_case(ours)) == u_tolower(theirs) &&
                     static_cast<UChar32>(to_title_case(ours)) == u_totitle(theirs) &&
                     static_cast<UChar32>(to_folded_case(ours)) == u_foldCase(theirs, U_FOLD_CASE_DEFAULT);
          }));
}

TEST_CASE("every character has the traits that ICU gives it") {
    CHECK(no_characters == exceptions_to([](UChar32 theirs, char32_t ours) {
              using enum CharacterTrait;
              const auto has = [&](UProperty property) { return u_hasBinaryProperty(theirs, property) != 0; };
              const int kind = u_getIntPropertyValue(theirs, UCHAR_EAST_ASIAN_WIDTH);
              const bool breaks = is_of_category(theirs, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK);
              return has_trait(ours, mark) == is_of_category(theirs, U_GC_MN_MASK | U_GC_ME_MASK) &&
                     has_trait(ours, format) == is_of_category(theirs, U_GC_CF_MASK) &&
                     upsets_terminals(ours) == (breaks || has(UCHAR_BIDI_CONTROL)) &&
                     has_trait(ours, wide) == (kind == U_EA_WIDE || kind == U_EA_FULLWIDTH) &&
                     has_trait(ours, ambiguous_width) == (kind == U_EA_AMBIGUOUS) &&
                     has_trait(ours, pattern_space) == has(UCHAR_PATTERN_WHITE_SPACE) &&
                     has_trait(ours, pattern_syntax) == has(UCHAR_PATTERN_SYNTAX);
          }));
    CHECK_FALSE(has_trait(0xffffffff, CharacterTrait::wide));
}

TEST_CASE("a Latin letter is made of all its parts, and another of the one that bears its marks") {
    CHECK(no_characters == exceptions_to([](UChar32 theirs, char32_t ours) {
              UErrorCode status = U_ZERO_ERROR;
              const bool is_latin = u_isalpha(theirs) != 0 && uscript_getScript(theirs, &status) == USCRIPT_LATIN;
              icu::UnicodeString parts;
              (is_latin ? icu::Normalizer2::getNFKDInstance(status) : icu::Normalizer2::getNFDInstance(status))
                  ->getDecomposition(theirs, parts);
              if (!is_latin) parts.truncate(is_of_category(parts[1], U_GC_MN_MASK | U_GC_ME_MASK) ? 1 : 0);
              if (U16_IS_SURROGATE(parts[0])) parts.remove();
              return base_letters(ours) == std::u32string(parts.getBuffer(), parts.getBuffer() + parts.length());
          }));
}

TEST_CASE("every character is written in UTF-8 as ICU writes it, and read back") {
    CHECK(no_characters == exceptions_to([](UChar32 theirs, char32_t ours) {
              std::string written;
              append_character(written, ours);
              if (U_IS_SURROGATE(theirs)) return !is_utf8(written);
              std::string expected;
              std::string_view rest = written;
              return written == icu::UnicodeString{theirs}.toUTF8String(expected) && take_character(rest) == ours &&
                     rest.empty();
          }));
}

TEST_CASE("bad UTF-8 is passed over as ICU passes over it") {
    constexpr auto edges = std::to_array<std::uint8_t>({0x41, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0});
    int differences = 0;
    const auto compare = [&](std::array<std::uint8_t, 4> bytes) {
        for (int length = 1; length <= 4; ++length) {
            int used = 0;
            UChar32 code = 0;
            U8_NEXT_OR_FFFD(bytes, used, length, code);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
            std::string_view rest{reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length)};
            if (static_cast<UChar32>(take_character(rest)) != code || std::ssize(rest) != length - used) ++differences;
        }
    };
    for (int lead = 0; lead < 256; ++lead)
        for (const std::uint8_t second : edges)
            for (const std::uint8_t third : edges)
                for (const std::uint8_t fourth : edges)
                    compare({static_cast<std::uint8_t>(lead), second, third, fourth});
    CHECK(differences == 0);
}

void compare_plurals(const std::string& code, const std::vector<std::int64_t>& numbers) {
    for (const Counting counting : {Counting::cardinal, Counting::ordinal}) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUPluralRulesPointer theirs{uplrules_openForType(
            code.c_str(), counting == Counting::cardinal ? UPLURAL_TYPE_CARDINAL : UPLURAL_TYPE_ORDINAL, &status)};
        const PluralRule ours{code, counting};
        for (const std::int64_t number : numbers) {
            std::array<UChar, 8> word{};
            const int length = uplrules_select(theirs.getAlias(), static_cast<double>(number), word.data(), 8, &status);
            if (std::ranges::equal(name_of(ours(number)), std::u16string_view(word.data(), length))) continue;
            FAIL_CHECK(code << " takes " << number << " for " << name_of(ours(number)));
            break;
        }
    }
}

TEST_CASE("numbers have the plural category that ICU gives them, in each of its languages") {
    std::vector<std::int64_t> numbers;
    for (int number = -25; number <= 1125; ++number) numbers.push_back(number);
    for (std::int64_t step = 1000; step <= 1'000'000'000'000; step *= 10)
        for (int times = 1; times <= 21; ++times)
            for (const int more : {0, 1, 2, 11}) numbers.push_back(step * times + more);
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::StringEnumeration> codes{icu::PluralRules::getAvailableLocales(status)};
    REQUIRE(codes->count(status) > 200);
    while (const char* code = codes->next(nullptr, status)) compare_plurals(code, numbers);
}

TEST_CASE("a language's code finds the plural rules that it finds in ICU, however it is spelt") {
    const std::vector<std::int64_t> numbers{0, 1, 2, 3, 5, 11, 21, 1'000'000};
    for (const char* code : {"pt_BR", "pt-PT", "PT_pt", "pt_PT_x", "por_PT", "sr_Latn_RS", "RU", "zz", "zz_PT", "qaa"})
        compare_plurals(code, numbers);
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        compare_plurals(*code, numbers);
        compare_plurals(uloc_getISO3Language(*code), numbers);
    }
}

}  // namespace
}  // namespace ark::text
