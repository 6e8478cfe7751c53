#include "ui/output/narration.hpp"

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "text/unicode.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {

std::vector<std::string> Narration::news(const Frame& frame) {
    std::vector<std::string> lines;
    const auto say = [&lines](std::string_view sentence) {
        for (const std::string_view line : text::wrap(sentence, std::numeric_limits<int>::max())) {
            const std::string safe = text::printable(line);
            if (!trimmed(safe).empty()) lines.emplace_back(trimmed(safe));
        }
    };
    const Session& session = frame.session();
    for (const text::Message& message : frame.messages()) say(message.text);

    const auto view = frame.scene();
    if (view) untold_.insert(untold_.end(), frame.events().begin(), frame.events().end());
    if (const auto page = frame.page()) {
        std::vector<std::string> sentences = read_aloud(session, *page);
        // Of a page that was only adjusted, as by moving a cursor, the rest has just been heard.
        const bool adjusted =
            !page_.empty() && !sentences.empty() && sentences.front() == page_.front() && !frame.follows_turn();
        if (sentences != page_)
            for (const std::string& sentence : sentences)
                if (!adjusted || !contains(page_, sentence)) say(sentence);
        page_ = std::move(sentences);
        return lines;
    }
    page_.clear();
    if (view)
        for (const text::Message& message : narrator_.news(session.language(), *view, untold_, frame.looks_on()))
            say(message.text);
    untold_.clear();
    return lines;
}

}  // namespace ark::ui
