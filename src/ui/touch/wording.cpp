#include "ui/touch/wording.hpp"

#include "text/unicode.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {

std::string worded(const Session& session, std::string_view key) {
    if (session.can.touch)
        if (std::string own = text::key_of("touch", key); session.language().has(own)) return own;
    return std::string{key};
}

std::string action_label(const Session& session, std::string_view line) {
    const text::Language& language = session.language();
    const std::string key = text::key_of("hint.line", line);
    return text::capitalised(language.has(key) ? std::string_view{language.say(key)} : text::spelling(language, line));
}

}  // namespace ark::ui
