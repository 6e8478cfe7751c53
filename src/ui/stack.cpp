#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "ui/screen.hpp"

namespace ark::ui {

bool Stack::holds(std::string_view name) const {
    return std::any_of(screens_.begin(), screens_.end(), [&](const auto& screen) { return screen->name() == name; });
}

void Stack::push(std::unique_ptr<Screen> screen) { changes_.emplace_back(std::move(screen)); }

void Stack::pop() {
    then([this] {
        if (!screens_.empty()) screens_.pop_back();
    });
}

void Stack::clear() { pop_to({}); }

void Stack::pop_to(std::vector<std::string_view> names) {
    then([this, names = std::move(names)] {
        while (!screens_.empty() && !contains(names, top().name())) screens_.pop_back();
    });
}

void Stack::then(std::function<void()> work) { changes_.emplace_back(std::move(work)); }

bool Stack::apply() {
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
