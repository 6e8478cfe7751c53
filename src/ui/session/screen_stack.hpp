#pragma once

#include <functional>
#include <memory>
#include <span>

#include "ui/screen.hpp"

// The open screens. Changes wait until apply(), so no screen is destroyed while it runs.
namespace ark::ui {

class ScreenStack {
public:
    bool empty() const { return screens_.empty(); }
    Screen& top() const { return *screens_.back(); }
    std::span<const std::unique_ptr<Screen>> screens() const { return screens_; }  // Bottom first.
    bool holds(std::string_view name) const;

    void push(std::unique_ptr<Screen> screen);
    void pop();
    // The answer is handed over once the screen is gone.
    template <class Answer>
    void pop(ReplyTo<Answer> reply_to, Answer answer) {
        pop();
        then([reply_to = std::move(reply_to), answer = std::move(answer)] { reply_to(answer); });
    }
    void clear();
    // Until a screen with one of these names is on top.
    void pop_to(std::vector<std::string_view> names);
    // Runs after the changes asked for so far, and may ask for more.
    void then(std::function<void()> work);

    // True if there was anything to do.
    bool apply();

private:
    std::vector<std::unique_ptr<Screen>> screens_;
    using Change = std::variant<std::unique_ptr<Screen>, std::function<void()>>;
    std::vector<Change> changes_;
};

}  // namespace ark::ui
