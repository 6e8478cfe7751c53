#pragma once

#include <nlohmann/json.hpp>

#include "server/problem.hpp"

// Reads the fields of a JSON body. One that is missing or null has no value, and an empty body is an empty object.
namespace ark::server {

class Body {
public:
    Body(std::string_view text, std::initializer_list<std::string_view> fields);

    std::optional<std::string> text(const char* field);
    std::optional<std::int64_t> number(const char* field, std::int64_t least, std::int64_t most);
    bool flag(const char* field);

    // The first thing that was wrong with it, or with a field that has been read.
    const std::optional<Problem>& problem() const { return problem_; }

private:
    const nlohmann::json* find(const char* field) const;
    void refuse(int status, std::string detail);

    nlohmann::json json_;
    std::optional<Problem> problem_;
};

}  // namespace ark::server
