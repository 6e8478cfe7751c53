#include "script/library/help.hpp"

#include "base/strings.hpp"

namespace ark::script {

Doc doc_of(const Builtin& builtin) {
    Doc doc;
    bool is_in_code = false;
    for (Lines lines(builtin.doc); lines.advance();) {
        std::string_view line = trimmed(lines.raw());
        if (!line.starts_with("''")) continue;
        line.remove_prefix(line.starts_with("'' ") ? 3 : 2);
        if (line == "@code") {
            is_in_code = true;
        } else if (constexpr std::string_view tag = "@param "; line.starts_with(tag)) {
            line.remove_prefix(tag.size());
            const std::string_view name = line.substr(0, line.find(' '));
            doc.parameters.emplace_back(name, trimmed(line.substr(name.size())));
        } else {
            (is_in_code ? doc.example : doc.summary).append(line) += '\n';
        }
    }
    return doc;
}

std::string help_on(const Builtin& builtin) {
    const Doc doc = doc_of(builtin);
    std::string help = std::string(builtin.signature) + "\n\n" + doc.summary;
    for (const auto& [name, meaning] : doc.parameters)
        help.append("  ").append(name).append(": ").append(meaning) += '\n';
    if (!doc.example.empty()) help += "\nExample:\n";
    for (Lines lines(doc.example); lines.advance();) help.append("  ").append(lines.raw()) += '\n';
    return help;
}

std::string help_index(const Library& library) {
    std::string index = "`arkanum script help NAME` explains one of these.";
    for (std::size_t i = 0; i < library.size(); ++i) {
        if (i == 0 || library[i].topic != library[i - 1].topic) index.append("\n\n").append(library[i].topic) += ":\n ";
        index.append(" ").append(library[i].name);
    }
    return index + '\n';
}

std::string reference_page(const Library& library) {
    std::string page =
        "# Script reference\n\n"
        "The built-in functions of the [script language](scripts.md). Brackets mark an argument that may be left out, "
        "and dots\n"
        "one that may come any number of times. In the examples, a comment gives what its line prints.\n\n"
        "From [Words in a game](#words-in-a-game) on, they need a game: see [what they "
        "take](scripts.md#values-in-a-game).\n"
        "Their examples run at the start, in a room of 9 by 4 cells: Mira is at 1, 1, a goblin sleeps at 5, 1, and "
        "the\n"
        "spots `lever` and `gate` are at 7, 1 and 4, 3. Each question gets its first answer.\n\n"
        "This page is made from the declarations in `src/script/library` and `src/content/programs`:\n"
        "`arkanum script help --markdown` prints it.\n";
    for (std::size_t i = 0; i < library.size(); ++i) {
        const Builtin& builtin = library[i];
        const Doc doc = doc_of(builtin);
        if (i == 0 || builtin.topic != library[i - 1].topic) page.append("\n## ").append(builtin.topic) += '\n';
        page.append("\n### ").append(builtin.name).append("\n\n`").append(builtin.signature) += "`\n\n" + doc.summary;
        if (!doc.parameters.empty()) page += '\n';
        for (const auto& [name, meaning] : doc.parameters)
            page.append("- `").append(name).append("`: ").append(meaning) += '\n';
        if (!doc.example.empty()) page += "\n```basic\n" + doc.example + "```\n";
    }
    return page;
}

}  // namespace ark::script
