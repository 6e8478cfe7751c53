#include "server/workshop/sign_in.hpp"

#include <fmt/format.h>

#include "app/environment.hpp"
#include "app/output.hpp"
#include "content/load/toml/toml_reader.hpp"
#include "net/https/fetch.hpp"
#include "net/secrets.hpp"
#include "server/log.hpp"
#include "server/workshop/access.hpp"
#include "server/workshop/limits.hpp"

namespace ark::server::workshop {
namespace {

using nlohmann::json;

constexpr std::size_t verifier_length = 52;
constexpr std::size_t most_calls = 16;
constexpr std::chrono::hours time_between_discoveries{1};

struct ProvidersFile {
    std::vector<Provider> provider;
    ARK_FIELDS(ProvidersFile, provider);
};

// Only TLS vouches for the provider's answers, unless they never leave this machine.
bool is_safe_url(std::string_view url) {
    const std::optional<room::Door> door = room::parse_door(url.substr(0, url.find('/', url.find("://") + 3)));
    if (!door || url.find_first_of(" \r\n#") != std::string_view::npos) return false;
    const std::string& host = door->address.host;
    return url.starts_with("https://") ||
           (url.starts_with("http://") && (host == "localhost" || host == "127.0.0.1" || host == "::1"));
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char sign : text) {
        const auto byte = static_cast<unsigned char>(sign);
        if (std::isalnum(byte) != 0 || sign == '-' || sign == '_' || sign == '.') encoded += sign;
        else encoded += fmt::format("%{:02X}", byte);
    }
    return encoded;
}

std::string form_of(std::initializer_list<std::pair<std::string_view, std::string_view>> fields) {
    std::string form;
    for (const auto& [name, value] : fields)
        form += fmt::format("{}{}={}", form.empty() ? "" : "&", name, percent_encoded(value));
    return form;
}

std::string text_in(const json& object, const char* name) {
    const auto found = object.find(name);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

bool lists(const json& object, const char* name, const std::string& wanted) {
    const auto found = object.find(name);
    return found != object.end() && std::find(found->begin(), found->end(), wanted) != found->end();
}

Problem failure(std::string_view cause) {
    log_event("sign_in_failed", {{"cause", cause}});
    return {502, fmt::format("Signing in has failed: {}.", cause), {}, "sign_in_failed"};
}

// It came straight from the token endpoint, so OpenID Connect Core (3.1.3.7) lets TLS stand in for its signature.
OrProblem<std::string> account_in(std::string_view id_token, const Provider& provider, std::string_view nonce) {
    const std::size_t start = id_token.find('.') + 1;
    const std::string_view payload = id_token.substr(start, id_token.find('.', start) - start);
    const json claims = json::parse(net::from_base64(payload).value_or(""), nullptr, false);
    if (!claims.is_object() || text_in(claims, "sub").empty()) return failure("the provider gave no ID token");
    if (text_in(claims, "iss") != provider.issuer) return failure("the ID token is from another issuer");
    const bool names_party = claims.contains("azp") || claims.value("aud", json{}).size() > 1;
    if (!lists(claims, "aud", provider.client_id) || (names_party && text_in(claims, "azp") != provider.client_id))
        return failure("the ID token is for another client");
    if (const json expiry = claims.value("exp", json{}); !expiry.is_number() || expiry <= unix_time())
        return failure("the ID token has expired");
    if (text_in(claims, "nonce") != nonce) return failure("the ID token is of another sign-in");
    return net::digest(provider.issuer + '\n' + text_in(claims, "sub"));
}

}  // namespace

std::vector<Provider> read_providers(const std::string& path) {
    Findings findings;
    ProvidersFile file;
    if (const auto root = parse_toml(app::or_fail(storage::read_file(path, max_toml_bytes)), path, findings.problems))
        TomlReader(path, findings).read(*root, file);
    if (findings.problems.empty() && file.provider.empty())
        findings.problems.push_back({{path}, "has no [[provider]]"});
    for (const Provider& provider : file.provider) {
        if (provider.name.empty() || provider.client_id.empty())
            findings.problems.push_back({{path}, "a provider needs a name, an issuer and a client_id"});
        else if (!is_safe_url(provider.issuer))
            findings.problems.push_back({{path}, "the issuer of " + provider.name + " must be an https:// address"});
    }
    if (!findings.problems.empty()) throw app::FatalError(findings.problems);
    return std::move(file.provider);
}

void SignIn::ask(ui::HttpRequest request, const Answered& answered) {
    if (calls_.size() >= most_calls) return answered(Problem{503, "Too many are signing in.", std::chrono::seconds{2}});
    request.most_bytes = std::size_t{1} << 20U;
    request.time_limit = std::chrono::seconds{20};
    const auto call = calls_.emplace(calls_.end());
    const auto take_answer = [this, call, answered] {
        const ui::HttpResult result = *(*call)->take_result();
        calls_.erase(call);
        const auto* response = std::get_if<ui::HttpResponse>(&result);
        if (response == nullptr)
            return answered(failure("the provider cannot be reached: " + std::get<ui::HttpFailure>(result).detail));
        json body = json::parse(response->body, nullptr, false);
        if (response->status == 200 && body.is_object()) return answered(std::move(body));
        answered(failure(
            fmt::format("the provider answered {} {}", response->status, run::as_detail(text_in(body, "error")))));
    };
    *call =
        net::https::fetch(app::https_program(), std::move(request), [this, take_answer] { loop_->post(take_answer); });
}

void SignIn::begin(const Provider& provider, const std::function<void(OrProblem<Begun>)>& done) {
    if (net::steady_time() < endpoints_[&provider].until) return done(add_attempt(provider));
    const std::string base = provider.issuer.substr(0, provider.issuer.find_last_not_of('/') + 1);
    ask({.url = base + "/.well-known/openid-configuration"}, [this, &provider, done](const OrProblem<json>& answer) {
        if (const auto* problem = std::get_if<Problem>(&answer)) return done(*problem);
        const json& about = std::get<json>(answer);
        constexpr const char* methods = "token_endpoint_auth_methods_supported";
        Endpoints found{text_in(about, "authorization_endpoint"), text_in(about, "token_endpoint"),
                        about.value("authorization_response_iss_parameter_supported", json{}) == true,
                        !about.contains(methods) || lists(about, methods, "client_secret_basic"),
                        net::steady_time() + time_between_discoveries};
        if (text_in(about, "issuer") != provider.issuer) return done(failure("the provider names another issuer"));
        if (!is_safe_url(found.authorization) || !is_safe_url(found.token))
            return done(failure("the provider's endpoints are not https:// addresses"));
        endpoints_[&provider] = std::move(found);
        done(add_attempt(provider));
    });
}

OrProblem<SignIn::Begun> SignIn::add_attempt(const Provider& provider) {
    const room::Time now = net::steady_time();
    std::erase_if(attempts_, [now](const auto& entry) { return entry.second.until < now; });
    if (attempts_.size() >= most_sign_ins_waiting) return Problem{503, "Too many are signing in."};
    std::string ticket = net::random_code(key_length);
    const Attempt& attempt = attempts_[net::digest(ticket)] = {&provider,
                                                               endpoints_[&provider],
                                                               net::random_code(key_length),
                                                               net::random_code(key_length),
                                                               net::random_code(verifier_length),
                                                               now + time_to_sign_in};
    const std::string& endpoint = attempt.endpoints.authorization;
    const std::string query = form_of({{"response_type", "code"},
                                       {"scope", "openid"},
                                       {"client_id", provider.client_id},
                                       {"redirect_uri", redirect_url_},
                                       {"state", attempt.state},
                                       {"nonce", attempt.nonce},
                                       {"code_challenge", net::to_base64(net::sha256(attempt.verifier))},
                                       {"code_challenge_method", "S256"}});
    return Begun{endpoint + (contains(endpoint, '?') ? '&' : '?') + query, std::move(ticket)};
}

ui::HttpRequest SignIn::token_request(const Attempt& attempt, std::string_view code) const {
    const Provider& provider = *attempt.provider;
    ui::HttpRequest request{.method = ui::HttpMethod::post_form, .url = attempt.endpoints.token};
    request.body = form_of({{"grant_type", "authorization_code"},
                            {"code", code},
                            {"redirect_uri", redirect_url_},
                            {"code_verifier", attempt.verifier}});
    if (!provider.client_secret.empty() && attempt.endpoints.takes_basic) {
        // OAuth wants both encoded before they go into the header, and libcurl decodes what is in a URL once.
        const auto in_url = [](std::string_view text) { return percent_encoded(percent_encoded(text)); };
        request.url.insert(request.url.find("://") + 3,
                           in_url(provider.client_id) + ':' + in_url(provider.client_secret) + '@');
        return request;
    }
    request.body += '&' + form_of({{"client_id", provider.client_id}});
    if (!provider.client_secret.empty()) request.body += '&' + form_of({{"client_secret", provider.client_secret}});
    return request;
}

void SignIn::finish(const Return& back, const std::function<void(OrProblem<std::string>)>& done) {
    const auto entry = attempts_.extract(net::digest(back.ticket));
    if (!entry || entry.mapped().until < net::steady_time() || entry.mapped().state != back.state)
        return done(Problem{403, "That sign-in was not begun here, or too long ago.", {}, "sign_in_failed"});
    const Attempt& attempt = entry.mapped();
    if ((back.issuer || attempt.endpoints.names_issuer) && back.issuer != attempt.provider->issuer)
        return done(failure("the code is from another issuer"));
    ask(token_request(attempt, back.code), [attempt, done](const OrProblem<json>& answer) {
        if (const auto* problem = std::get_if<Problem>(&answer)) return done(*problem);
        done(account_in(text_in(std::get<json>(answer), "id_token"), *attempt.provider, attempt.nonce));
    });
}

}  // namespace ark::server::workshop
