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

// Facts come first, as the end of a long detail is on a later page.
std::string detail_of(const Session& session, const text::Sheet& sheet) {
    std::string detail;
    const std::string_view gap = session.can.selection ? "\n" : " ";
    for (const text::Message& fact : sheet.facts) detail.append(detail.empty() ? "" : gap).append(fact.text);
    if (detail.empty()) return sheet.flavour;
    return session.can.selection && !sheet.flavour.empty() ? detail + "\n\n" + sheet.flavour : detail;
}

}  // namespace ark::ui
