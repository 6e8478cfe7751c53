#include "content/load/checks/validate.hpp"
#include "content/load/load.hpp"

namespace ark {

std::optional<Scenario> parse_scenario(const Content& content, std::string_view text, const std::string& file,
                                       Problems& problems) {
    auto root = parse_toml(text, file, problems);
    if (!root) return std::nullopt;
    const Document document{file, std::move(*root)};
    Findings findings;
    Scenario scenario;
    TomlReader{content, file, "", findings}.read(document.root, scenario);
    const DefinitionInfo info{{{&document, &document.root}}};
    const Subject subject{"", &info, {file, 1, 1}, &findings.problems};
    if (!scenario.sketch.map.rows.empty()) validate_sketch(content, scenario.sketch, Start::required, subject);
    else if (findings.problems.empty()) subject.complain("map", "missing key \"map\"");
    if (findings.problems.empty()) return scenario;
    problems.insert(problems.end(), findings.problems.begin(), findings.problems.end());
    return std::nullopt;
}

}  // namespace ark
