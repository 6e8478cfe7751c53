#include "script/compiler/hook_parser.hpp"

#include "base/spelling.hpp"

namespace ark::script {

bool HookParser::at_hook() const {
    return at(Token::name) && spelling().size() == 2 && ascii_lower(spelling()) == "on" && following() == Token::name;
}

// A text, or names with dots between them.
Word HookParser::word() {
    Word read{"", offset()};
    if (at(Token::text)) return {take_text(), read.at};
    do {
        if (!is_word(token())) {
            expected("a name");
            break;
        }
        read.text.append(read.text.empty() ? "" : ".").append(spelling());
        advance();
    } while (take(Token::dot));
    return read;
}

// After a slip, the one that was meant, so that its variables are no further mistakes.
const HookForm* HookParser::form_of(const Word& event) {
    std::vector<std::string_view> events;
    events.reserve(forms_.size());
    for (const HookForm& form : forms_) {
        if (form.event == event.text) return &form;
        events.push_back(form.event);
    }
    if (forms_.empty()) {
        mistakes().add(event.at, "a hook runs only in a game; put this file in a pack");
        return nullptr;
    }
    mistakes().add(event.at, "unknown event " + in_quotes(event.text) + did_you_mean(event.text, events));
    const std::string_view meant = nearest_spelling(event.text, events).value_or(events.front());
    return &*std::ranges::find(forms_, meant, &HookForm::event);
}

Routine HookParser::hook_heading() {
    Routine routine{.name = {0, offset()}};
    advance();
    HookHeading heading{{ascii_lower(spelling()), offset()}};
    advance();
    if (const HookForm* form = form_of(heading.event)) {
        routine.must_be_pure = form->is_pure;
        for (const std::string_view variable : form->variables)
            routine.parameters.push_back({symbol_of(variable), routine.name.at});
    }
    const auto at_place = [&] { return at(Token::name) && ascii_lower(spelling()) == "in" && is_word(following()); };
    if (!at_line_end() && !at_place()) do
            heading.subjects.push_back(word());
        while (take(Token::comma));
    if (take_word("in")) heading.place = word();
    if (failed()) heading = {heading.event};
    routine.hook = std::move(heading);
    return routine;
}

void HookParser::name_hooks() {
    std::map<std::string, int> counts;
    for (Routine& routine : tree().routines) {
        if (!routine.hook) continue;
        const std::string stem = "on_" + routine.hook->event.text;
        std::string name;
        do name = ++counts[stem] == 1 ? stem : stem + '_' + std::to_string(counts[stem]);
        while (has_symbol(name));
        routine.name.symbol = symbol_of(tree().hook_names.emplace_back(std::move(name)));
    }
}

}  // namespace ark::script
