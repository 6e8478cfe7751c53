#include "net/https/fetch.hpp"

#include <mutex>
#include <system_error>

#include "net/https/child.hpp"
#include "net/https/dialogue.hpp"
#include "net/threads.hpp"

namespace ark::net::https {
namespace {

class Call final : public ui::HttpCall {
public:
    Call(const std::string& program, ui::HttpRequest request, std::function<void()> wake) : wake_(std::move(wake)) {
        try {
            child_.emplace(program);
            thread_ = thread_without_signals([this, job = encode(Job{std::move(request)})] {
                send_all(child_->socket(), job);
                finish(receive_result(child_->socket()));
            });
        } catch (const std::system_error& error) {
            finish(ui::HttpFailure{ui::HttpTrouble::unavailable, error.what()});
        }
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    ~Call() override {
        if (!thread_.joinable()) return;
        child_->stop();
        thread_.join();
    }

    std::optional<ui::HttpResult> take_result() override {
        const std::lock_guard lock(mutex_);
        return std::exchange(result_, std::nullopt);
    }

private:
    // Both under the lock, so that no wake can come after its result was taken.
    void finish(ui::HttpResult result) {
        const std::lock_guard lock(mutex_);
        result_ = std::move(result);
        wake_();
    }

    std::function<void()> wake_;
    std::mutex mutex_;
    std::optional<ui::HttpResult> result_;
    std::optional<Child> child_;
    std::thread thread_;
};

}  // namespace

std::unique_ptr<ui::HttpCall> fetch(const std::string& program, ui::HttpRequest request, std::function<void()> wake) {
    return std::make_unique<Call>(program, std::move(request), std::move(wake));
}

}  // namespace ark::net::https
