#pragma once

#include "script/library/library.hpp"

// What the doc comments of built-ins say, for the terminal and for the reference page.
namespace ark::script {

struct Doc {
    std::string summary;
    std::vector<std::pair<std::string_view, std::string_view>> parameters;
    std::string example;
};

Doc doc_of(const Builtin& builtin);

std::string help_on(const Builtin& builtin);
// All names, by topic.
std::string help_index(const Library& library);
// In Markdown.
std::string reference_page(const Library& library);

}  // namespace ark::script
