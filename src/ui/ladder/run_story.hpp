#pragma once

#include "run/records.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// A finished run in a few paragraphs: its build, route, closest call and score, and what to try next.
namespace ark::ui {

class RunStory {
public:
    // The records include this run, if it counts.
    RunStory(const text::Language& language, const View& view, const run::Records& records, run::Labels labels);

    text::Messages whole() const;
    // What matters most of it, for so many rows of that width.
    text::Messages within(int width, int rows) const;

private:
    struct Part {
        text::Message full;
        std::string brief;  // Empty if it has no shorter form.
        int importance = 0;
    };

    std::vector<Part> parts_;
};

}  // namespace ark::ui
