#include "content/load/checks/validate.hpp"
#include "content/load/toml/drawing.hpp"

namespace ark {

std::optional<Declaration> Subject::latest(std::string_view field) const {
    if (info == nullptr) return std::nullopt;
    std::optional<Declaration> found;
    for (const Declaration& one : info->declarations)
        if (const TomlNode* node = one.node->find(field)) found = Declaration{one.document, node};
    return found;
}

void Subject::complain_at(Location at, std::string_view cause) const {
    problems->push_back({std::move(at), (name.empty() ? "" : name + ": ").append(cause)});
}

void Subject::complain(std::string_view field, std::string_view cause) const {
    if (const auto written = latest(field)) complain_at(locate(written->document->file, written->node->at), cause);
    else if (info == nullptr || info->declarations.empty()) complain_at(otherwise, cause);
    else complain_at(info->declarations.back().location(), cause);
}

void Subject::complain_of_entry(std::string_view field, std::size_t from_end, std::string_view cause) const {
    const auto written = latest(field);
    if (!written) return complain(field, cause);
    const TomlNode* added = written->node->find("add");
    const TomlNode& list = added != nullptr ? *added : *written->node;
    if (list.kind != TomlNode::Kind::list || from_end > list.children.size()) return complain(field, cause);
    complain_at(locate(written->document->file, list.children[list.children.size() - from_end].at), cause);
}

void Subject::complain_of_cell(Point cell, std::string_view cause) const {
    if (const auto map = latest("map"))
        complain_at(locate(map->document->file, position_of_cell(*map->node, cell)), cause);
    else complain("map", cause);
}

void Subject::complain_of_legend(char glyph, std::string_view cause) const {
    const auto legend = latest("legend");
    const TomlNode* entry = legend ? legend->node->find({&glyph, 1}) : nullptr;
    if (legend && entry != nullptr) complain_at(locate(legend->document->file, entry->key_at), cause);
    else complain("legend", cause);
}

Subject subject_named(Draft& draft, const std::string& name) {
    const auto info = draft.definitions.find(name);
    return {name, info != draft.definitions.end() ? &info->second : nullptr, draft.manifest, &draft.findings.problems};
}

}  // namespace ark
