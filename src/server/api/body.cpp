#include "server/api/body.hpp"

#include <fmt/ranges.h>

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "run/error.hpp"

namespace ark::server {

Body::Body(std::string_view text, std::initializer_list<std::string_view> fields)
    : json_(trimmed(text).empty() ? nlohmann::json::object() : nlohmann::json::parse(text, nullptr, false)) {
    if (!json_.is_object()) {
        refuse(400, "The body must be a JSON object, in UTF-8.");
        return;
    }
    for (auto member = json_.begin(); member != json_.end(); ++member)
        if (!contains(fields, member.key()))
            refuse(422, fmt::format("There is no field \"{}\". This route takes: {}.", run::as_detail(member.key()),
                                    fmt::join(fields, ", ")));
}

void Body::refuse(int status, std::string detail) {
    if (!problem_) problem_ = Problem{status, std::move(detail)};
}

const nlohmann::json* Body::find(const char* field) const {
    const auto found = json_.find(field);
    return found != json_.end() && !found->is_null() ? &*found : nullptr;
}

std::optional<std::string> Body::text(const char* field) {
    const nlohmann::json* value = find(field);
    if (value == nullptr) return std::nullopt;
    if (value->is_string()) return value->get<std::string>();
    refuse(422, fmt::format("\"{}\" must be a string.", field));
    return std::nullopt;
}

std::optional<std::int64_t> Body::number(const char* field, std::int64_t least, std::int64_t most) {
    const nlohmann::json* value = find(field);
    if (value == nullptr) return std::nullopt;
    if (value->is_number_integer() && value->get<std::int64_t>() >= least && value->get<std::int64_t>() <= most)
        return value->get<std::int64_t>();
    refuse(422, fmt::format("\"{}\" must be a whole number from {} to {}.", field, least, most));
    return std::nullopt;
}

bool Body::flag(const char* field) {
    const nlohmann::json* value = find(field);
    if (value != nullptr && !value->is_boolean()) refuse(422, fmt::format("\"{}\" must be true or false.", field));
    return value != nullptr && *value == true;
}

}  // namespace ark::server
