#include "server/api/call.hpp"

#include "base/strings.hpp"

namespace ark::server {

std::optional<std::string_view> Call::parameter(std::string_view name) const {
    for (std::size_t at = request.target.find('?'); at != std::string_view::npos;
         at = request.target.find('&', at + 1)) {
        const std::string_view pair = request.target.substr(at + 1, request.target.find('&', at + 1) - at - 1);
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
    }
    return std::nullopt;
}

void Call::respond_after(BatchNumber batch, net::Response response) const {
    api.shared.database.after(batch, [then = respond, response = std::move(response)](bool is_saved) {
        then(is_saved ? response : response_for(not_saved()));
    });
}

std::optional<std::int64_t> Call::number(std::string_view name) const {
    return number_in<std::int64_t>(parameter(name).value_or(""));
}

Problem wrong_key(const Call& call) {
    if (const auto wait = call.api.guesses.take(call.client)) return too_many("wrong guesses", *wait);
    return {404, "There is no such project, or the key is not one of its own.", {}, "no_access"};
}

}  // namespace ark::server
