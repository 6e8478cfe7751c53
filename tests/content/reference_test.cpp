#include <algorithm>
#include <set>

#include "base/bytes.hpp"
#include "packs.hpp"

namespace ark::test {
namespace {

// Finds every struct, effect and enum that content can hold, and notes those that the reference does not cover.
class ReferenceAudit {
public:
    explicit ReferenceAudit(const std::string& reference) {
        std::istringstream text{reference};
        for (std::string line; std::getline(text, line);) {
            if (line.starts_with("##") || sections_.empty()) sections_.emplace_back();
            sections_.back() += line;
            lines_.push_back(line);
        }
    }

    const std::set<std::string>& gaps() const { return gaps_; }

    template <class T>
    void audit() {
        if constexpr (is_a<T, std::vector> || is_a<T, LazyList> || Optional<T>) audit<typename T::value_type>();
        else if constexpr (NamedEnum<T>) require_together({names_of<T>.begin(), names_of<T>.end()}, sections_);
        else if constexpr (std::is_same_v<T, Range> || std::is_same_v<T, TextKey> || std::is_same_v<T, Drawing> ||
                           std::is_same_v<T, Affliction> || std::is_same_v<T, PictureName> ||
                           std::is_same_v<T, SoundName>)
            return;
        else if constexpr (HasFields<T>) audit_struct<T>();
        else audit_inside(static_cast<const T*>(nullptr));
    }

private:
    void audit_inside(const void* /*plain*/) {}

    template <class E>
    void audit_inside(const EnumSet<E>* /*set*/) {
        audit<E>();
    }

    template <class... Kinds>
    void audit_inside(const std::variant<Kinds...>* /*effect_kind*/) {
        (audit<Kinds>(), ...);
    }

    // A effect's keys stand in its own row of a table; those of anything else, in one section.
    template <class T>
    void audit_struct() {
        std::vector<std::string_view> names;
        const T blank{};
        for_each_field(blank, [&]<class Field>(std::string_view name, const Field&) {
            if (name != "key" && !requires { Field::inlined; }) names.push_back(name);
            this->audit<Field>();
        });
        if constexpr (requires { T::table; }) names.push_back(T::table);
        if constexpr (requires { T::tag; }) {
            names.push_back(T::tag);
            std::vector<std::string> rows = lines_;
            std::erase_if(rows,
                          [](const std::string& row) { return !row.starts_with("| `" + std::string{T::tag} + "` |"); });
            require_together(names, rows);
        } else {
            require_together(names, sections_);
        }
    }

    void require_together(const std::vector<std::string_view>& names, const std::vector<std::string>& passages) {
        const auto covers = [&](const std::string& passage) {
            return std::all_of(names.begin(), names.end(), [&](std::string_view name) {
                return passage.find('`' + std::string{name} + '`') != std::string::npos;
            });
        };
        if (std::any_of(passages.begin(), passages.end(), covers)) return;
        std::string gap;
        for (const std::string_view name : names) gap.append(gap.empty() ? "" : " ").append(name);
        gaps_.insert(gap);
    }

    std::vector<std::string> sections_;
    std::vector<std::string> lines_;
    std::set<std::string> gaps_;
};

std::set<std::string> gaps_in(const std::string& reference) {
    ReferenceAudit audit{reference};
    for_each_field(builtin_library().content,
                   Overloaded{[&]<class Def>(std::string_view, const Table<Def>&) { audit.audit<Def>(); },
                              [](std::string_view, const auto&) {}});
    audit.audit<Tuning>();
    audit.audit<Scenario>();
    return audit.gaps();
}

TEST_CASE("the reference names every key, kind of effect and value") {
    const std::string reference = file_text(checkout + "/docs/authors/modding-reference.md") +
                                  file_text(checkout + "/docs/authors/modding-levels.md");
    for (const std::string& gap : gaps_in(reference)) FAIL_CHECK("no passage has all of: " << gap);
    CHECK(gaps_in(replaced(reference, "`drain`", "")).contains("amount element drain damage"));
}

}  // namespace
}  // namespace ark::test
