#include "ui/screens/common/pages.hpp"

namespace ark::ui {

Choice entry(const Session& session, std::string_view word) {
    std::string line{word};
    std::replace(line.begin(), line.end(), '_', ' ');
    return {session.word("screen.entry." + std::string{word}), line};
}

Page page_of(text::Sheet sheet) {
    Page page{std::move(sheet.title)};
    if (!sheet.flavour.empty()) {
        page.add({std::move(sheet.flavour), text::Tone::story});
        if (!sheet.facts.empty()) page.add({});
    }
    for (text::Message& fact : sheet.facts) page.add(std::move(fact));
    return page;
}

text::Sheet facts_first(text::Sheet sheet) {
    if (!sheet.facts.empty() && !sheet.flavour.empty())
        sheet.facts.insert(sheet.facts.end(), {{}, {std::exchange(sheet.flavour, {}), text::Tone::story}});
    return sheet;
}

std::string detail_of(const Session& session, const text::Sheet& sheet) {
    std::string detail = sheet.flavour;
    if (session.can.selection && !detail.empty() && !sheet.facts.empty()) detail += '\n';
    const std::string_view gap = session.can.selection ? "\n" : " ";
    for (const text::Message& fact : sheet.facts) detail.append(detail.empty() ? "" : gap).append(fact.text);
    return detail;
}

}  // namespace ark::ui
