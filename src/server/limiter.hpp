#pragma once

#include <string>
#include <unordered_map>

#include "net/socket_loop.hpp"
#include "server/limits.hpp"

// One rate limit for each of many clients.
namespace ark::server {

class Limiter {
public:
    // With no rate, it allows everything.
    explicit Limiter(std::optional<Rate> rate) : rate_(rate) {}

    // How long the client must wait; none if it may go on.
    std::optional<std::chrono::seconds> wait_for(const std::string& client) const {
        const auto found = clients_.find(client);
        if (found == clients_.end()) return std::nullopt;
        const room::Time now = net::steady_time();
        if (found->second.allows(now)) return std::nullopt;
        return std::chrono::ceil<std::chrono::seconds>(found->second.allowed_at() - now);
    }

    void charge(const std::string& client) {
        if (!rate_) return;
        const room::Time now = net::steady_time();
        if (clients_.size() >= forget_at_) {
            std::erase_if(clients_, [now](const auto& entry) { return entry.second.owes_nothing(now); });
            forget_at_ = 2 * clients_.size() + 1;
        }
        const room::Time most_owed = rate_->then_one_in * (rate_->at_once - 1) + room::Time{1};
        clients_.try_emplace(client, most_owed).first->second.charge(now, rate_->then_one_in);
    }

    // Both in one.
    std::optional<std::chrono::seconds> take(const std::string& client) {
        const std::optional<std::chrono::seconds> wait = wait_for(client);
        if (!wait) charge(client);
        return wait;
    }

private:
    std::optional<Rate> rate_;
    std::unordered_map<std::string, room::RateLimit> clients_;
    std::size_t forget_at_ = 1024;
};

}  // namespace ark::server
