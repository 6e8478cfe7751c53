#pragma once

#include "base/grid/geometry.hpp"
#include "content/load/draft.hpp"

// What the rules and the generator take for granted, beyond the type and range of each field.
namespace ark {

// A definition under judgement, and the way back to where each part of it was written.
struct Subject {
    std::string name;                      // Empty for a scenario.
    const DefinitionInfo* info = nullptr;  // Null if no file declares it.
    Location otherwise;
    Problems* problems = nullptr;

    bool flawed() const { return info != nullptr && info->flawed; }
    // Whether it gives the field itself, rather than by `like`.
    bool declares(std::string_view field) const { return latest(field).has_value(); }
    // At the latest value that was given to the field, or else at the definition.
    void complain(std::string_view field, std::string_view cause) const;
    // The entry is counted from the end, 1 for the last, as a list may have been added to.
    void complain_of_entry(std::string_view field, std::size_t from_end, std::string_view cause) const;
    void complain_of_cell(Point cell, std::string_view cause) const;
    void complain_of_legend(char glyph, std::string_view cause) const;

private:
    std::optional<Declaration> latest(std::string_view field) const;
    void complain_at(Location at, std::string_view cause) const;
};

Subject subject_named(Draft& draft, const std::string& name);

enum class Start : std::uint8_t { required, forbidden };

// The sketch's own entry for the character, else the tuning's, else null.
const Legend* legend_entry(const Content& content, const Sketch& sketch, char glyph);

void validate_legend(const Content& content, const std::vector<Legend>& legend, const Subject& subject);
void validate_sketch(const Content& content, const Sketch& sketch, Start start, const Subject& subject);

void validate(Draft& draft);

}  // namespace ark
