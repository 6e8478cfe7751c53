#include "ui/online/asking.hpp"

#include "text/language/message_key.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/touch/buttons.hpp"

namespace ark::ui::online {
namespace {

constexpr std::chrono::seconds time_to_answer{20};
// The server plays a recording through before it answers.
constexpr std::chrono::seconds time_to_verify{90};
constexpr int widest_cause = 200;

namespace status {
constexpr int unauthorized = 401;
constexpr int not_found = 404;
constexpr int too_many_requests = 429;
constexpr int unavailable = 503;
}  // namespace status

std::string refusal_text(const Session& session, const Server& server, const HttpResponse& response) {
    const ServerProblem problem = read_problem(response.body);
    if (problem.reason) return session.word(text::key_of("online.rejected", *problem.reason));
    const bool is_busy = response.status == status::too_many_requests || response.status == status::unavailable;
    const std::string_view key = response.status / 100 == 3             ? "online.status.moved"
                                 : is_busy && response.retry_after > 0  ? "online.status.busy_for"
                                 : is_busy                              ? "online.status.busy"
                                 : !problem.detail.empty()              ? "online.status.explained"
                                 : response.status == status::not_found ? "online.nonsense"
                                                                        : "online.status.other";
    return session.language().say(key, {{"server", server.url()},
                                        {"status", response.status},
                                        {"seconds", response.retry_after},
                                        {"detail", problem.detail}});
}

class WaitingScreen final : public Screen {
public:
    WaitingScreen(Session& session, Server server, Question question)
        : Screen(session), server_(std::move(server)), question_(std::move(question)) {
        if (key().empty()) key() = stored_key(session.saves.store().storage(), server_);
        call_next();
    }

    std::string_view name() const override { return "waiting"; }
    bool see_through() const override { return true; }
    bool page_tells_all() const override { return true; }
    std::vector<std::string> legal() const override { return {"back"}; }
    std::optional<Page> page() const override {
        return Page{notice(), {}, {{session().word("online.cancel"), "back"}}};
    }

    void draw(Buffer& buffer) const override {
        draw_question(buffer, session(), notice());
        draw_hints(buffer, session(),
                   std::array{KeyHint{key_label(session(), {0, Special::escape}), session().word("online.cancel")}});
    }

    TouchButtons buttons() const override { return {button(session(), "online.cancel", "back", ButtonKind::back)}; }

    MappedLine press(Key key) override {
        return key.special == Special::escape || key.special == Special::backspace ? MappedLine{"back"} : MappedLine{};
    }
    MappedLine click(input::Click click) override {
        const bool is_on_hint = click.button == Button::left && click.at.y == session().viewport.size().height - 1;
        return is_on_hint ? MappedLine{"back"} : MappedLine{};
    }

    Reply handle(const text::Request& request) override {
        if (said(request, "quit") != nullptr) return Reply::unknown;
        if (said(request, "back") == nullptr) return session().refuse(session().word("online.still_waiting"));
        session().say(session().word(is_uploading() ? "online.cancelled_sending" : "online.cancelled"),
                      text::Tone::quiet);
        stop();
        return Reply::unrecorded;
    }

    bool awaits_network() const override { return call_ != nullptr; }

    Reply hear_network() override {
        std::optional<HttpResult> result = call_ ? call_->take_result() : std::nullopt;
        if (!result) return Reply::done;
        if (const auto* failure = std::get_if<HttpFailure>(&*result)) return fail(*failure);

        auto& response = std::get<HttpResponse>(*result);
        if (response.status == status::unauthorized && !has_asked_for_key_) {
            key().clear();
            call_next();
            return Reply::done;
        }
        if (response.status / 100 != 2) {
            stop();
            return session().refuse(refusal_text(session(), server_, response));
        }
        if (key().empty()) return take_key(response.body);
        stop();
        return question_.on_answer(std::move(response.body));
    }

    // The answer may have come while another screen was on top.
    void update() override { hear_network(); }

private:
    std::string& key() { return session().server_keys[server_.url()]; }
    bool is_uploading() { return question_.upload && !key().empty(); }
    std::string notice() const { return session().language().say("online.waiting", {{"server", server_.url()}}); }

    void call_next() {
        HttpRequest request{HttpMethod::post,
                            server_.url() + "/api/keys",
                            key(),
                            {},
                            most_recording_bytes,
                            is_uploading() ? time_to_verify : time_to_answer};
        if (key().empty()) {
            has_asked_for_key_ = true;
        } else {
            request.url = server_.url() + question_.path;
            if (question_.upload) request.body = *question_.upload;
            else request.method = HttpMethod::get;
        }
        call_ = session().platform.fetch(request);
    }

    Reply take_key(std::string_view body) {
        const std::optional<std::string> given = read_key(body);
        if (!given) {
            stop();
            return refuse_answer(session(), server_);
        }
        key() = *given;
        if (store_key(session().saves.store().storage(), server_, *given))
            session().say(session().word("online.key_not_saved"), text::Tone::bad);
        call_next();
        return Reply::done;
    }

    Reply fail(const HttpFailure& failure) {
        stop();
        return session().refuse(
            session().language().say(text::key_of("online.trouble", failure.trouble),
                                     {{"server", server_.url()}, {"cause", tamed(failure.detail, widest_cause)}}));
    }

    void stop() {
        call_.reset();
        session().close();
    }

    Server server_;
    Question question_;
    std::unique_ptr<HttpCall> call_;
    bool has_asked_for_key_ = false;
};

}  // namespace

Reply ask(Session& session, const Server& server, Question question) {
    auto screen = std::make_unique<WaitingScreen>(session, server, std::move(question));
    return screen->awaits_network() ? session.open(std::move(screen)) : session.refuse(session.word("online.not_here"));
}

Reply refuse_answer(Session& session, const Server& server) {
    return session.refuse(session.language().say("online.nonsense", {{"server", server.url()}}));
}

std::optional<Server> named_server(Session& session) {
    std::optional<Server> server = parse_server(session.preferences.server());
    if (!server) session.refuse(session.word("online.name_one_first"));
    return server;
}

}  // namespace ark::ui::online
