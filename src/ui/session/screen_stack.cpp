#include "ui/session/screen_stack.hpp"

#include <algorithm>
#include <utility>

#include "base/lists.hpp"

namespace ark::ui {

bool ScreenStack::holds(std::string_view name) const {
    return std::any_of(screens_.begin(), screens_.end(), [&](const auto& screen) { return screen->name() == name; });
}

void ScreenStack::push(std::unique_ptr<Screen> screen) { changes_.emplace_back(std::move(screen)); }

void ScreenStack::pop() {
    then([this] {
        if (!screens_.empty()) screens_.pop_back();
    });
}

void ScreenStack::clear() { pop_to({}); }

void ScreenStack::pop_to(std::vector<std::string_view> names) {
    then([this, names = std::move(names)] {
        while (!screens_.empty() && !contains(names, top().name())) screens_.pop_back();
    });
}

void ScreenStack::then(std::function<void()> work) { changes_.emplace_back(std::move(work)); }

bool ScreenStack::apply() {
    const bool any = !changes_.empty();
    while (!changes_.empty()) {
        for (Change& change : std::exchange(changes_, {})) {
            std::visit(Overloaded{[&](std::unique_ptr<Screen>& screen) { screens_.push_back(std::move(screen)); },
                                  [](std::function<void()>& work) { work(); }},
                       change);
        }
    }
    return any;
}

}  // namespace ark::ui
