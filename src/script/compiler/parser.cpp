#include "base/spelling.hpp"
#include "script/compiler/hook_parser.hpp"
#include "script/compiler/passes.hpp"

namespace ark::script {
namespace {

constexpr std::size_t deepest_blocks = 100;

// The keyword that opens the block which this one ends or continues.
std::optional<Token> opener_of(Token token) {
    switch (token) {
        case Token::else_:
        case Token::elseif:
        case Token::endif: return Token::if_;
        case Token::wend: return Token::while_;
        case Token::next: return Token::for_;
        case Token::endfun:
        case Token::endon: return Token::fun;
        default: return std::nullopt;
    }
}

std::string quoted_token(Token token) { return in_quotes(spelling_of(token)); }
std::string quoted_opener(Token closer) {
    return closer == Token::endon ? "\"on\"" : quoted_token(opener_of(closer).value_or(Token::fun));
}

class Parser : HookParser {
public:
    using HookParser::HookParser;

    void read() {
        const NodeId body = statements();
        tree().routines.front().body = body;
        tree().routines.front().end = offset();
        name_hooks();
    }

private:
    bool is_open(Token opener) const { return std::ranges::find(open_, opener) != open_.end(); }
    bool at_keyword_as_name() const { return token() > Token::name && following() == Token::equal; }

    bool at_block_end() const {
        if (at_hook()) return !open_.empty();
        if (at(Token::fun)) return !open_.empty() && !at_keyword_as_name();
        const std::optional<Token> opener = opener_of(token());
        return opener && is_open(*opener) && !at_keyword_as_name();
    }

    NodeId statements() {
        Chain chain;
        while (!at(Token::end) && !at_block_end()) {
            if (mistakes().full() || is_too_deep_) give_up_line();
            else if (at(Token::fun) && !at_keyword_as_name()) function();
            else if (at_hook()) hook();
            else if (const NodeId node = at(Token::line_end) ? 0 : statement()) append(chain, node);
            if (std::exchange(is_line_ended_, false)) continue;
            end_line();
        }
        return chain.first;
    }

    NodeId block(Token opener) {
        if (open_.size() == deepest_blocks) {
            fail(offset(), "blocks are nested more than " + std::to_string(deepest_blocks) + " deep; split them up");
            is_too_deep_ = true;
        }
        end_line();
        open_.push_back(opener);
        const NodeId body = statements();
        open_.pop_back();
        return body;
    }

    void close_block(Token closer, Offset opened) {
        if (take(closer)) return;
        if (!is_too_deep_) mistakes().add(opened, "this " + quoted_opener(closer) + " has no " + quoted_token(closer));
        // What stands here belongs to a block further out.
        is_line_ended_ = true;
    }

    void function() {
        const Offset where = offset();
        Routine routine;
        for (Lines doc(take_doc()); doc.advance();) {
            const std::string_view line = trimmed(doc.raw());
            if (line.starts_with("''") && trimmed(line.substr(2)) == "@pure") routine.must_be_pure = true;
        }
        advance();
        routine.name = name();
        expect(Token::open_round);
        if (!at(Token::close_round)) do
                routine.parameters.push_back(name());
            while (take(Token::comma));
        expect(Token::close_round);
        finish_routine(std::move(routine), Token::endfun, where);
    }

    void hook() {
        const Offset where = offset();
        take_doc();
        finish_routine(hook_heading(), Token::endon, where);
        // A script may have a global of its own that is called like one of the hook's variables.
        Routine& routine = tree().routines.back();
        for (const Mention& global : routine.globals)
            std::erase_if(routine.parameters, [&](const Mention& given) { return given.symbol == global.symbol; });
    }

    void finish_routine(Routine routine, Token closer, Offset where) {
        routine.body = block(Token::fun);
        routine.globals = std::exchange(globals_, {});
        routine.end = offset();
        take_doc();
        if (!at(closer) && (at(Token::endfun) || at(Token::endon)))
            fail(offset(), "this ends " + quoted_opener(closer) + ", so it must be " + quoted_token(closer));
        else close_block(closer, where);
        tree().routines.push_back(std::move(routine));
    }

    NodeId statement() {
        const NodeId node = descend() ? any_statement() : 0;
        ascend();
        return node;
    }

    NodeId any_statement() {
        const Offset where = offset();
        if (at_keyword_as_name()) {
            name();
            return 0;
        }
        if (take(Token::if_)) return conditional(where);
        if (take(Token::while_)) return while_loop(where);
        if (take(Token::for_)) return for_loop(where);
        if (take(Token::break_)) return add({.form = Form::break_, .at = where});
        if (take(Token::continue_)) return add({.form = Form::continue_, .at = where});
        if (take(Token::return_))
            return add({.form = Form::return_, .at = where, .a = at_statement_end() ? 0 : expression()});
        if (take(Token::print)) return print(where);
        if (at(Token::name)) return assignment_or_call();
        if (take(Token::global)) global(where);
        else if (opener_of(token())) fail(where, "this " + quoted_token(token()) + " has no " + quoted_opener(token()));
        else expected("a statement");
        return 0;
    }

    bool at_statement_end() const { return at_line_end() || at(Token::else_); }

    void global(Offset where) {
        if (!is_open(Token::fun)) return fail(where, "\"global\" belongs inside a function");
        do globals_.push_back(name());
        while (take(Token::comma));
    }

    // As in `print(a, b)`, and unlike `print (a + b) * c`.
    bool is_all_in_brackets() const {
        if (!at(Token::open_round)) return false;
        TokenReader ahead = scout();
        int depth = 0;
        do {
            depth += ahead.at(Token::open_round) ? 1 : ahead.at(Token::close_round) ? -1 : 0;
            ahead.advance();
        } while (depth > 0 && !ahead.at_line_end());
        return depth == 0 && (ahead.at_line_end() || ahead.at(Token::else_));
    }

    NodeId print(Offset where) {
        Chain values;
        if (is_all_in_brackets() && take(Token::open_round)) values.first = bracketed(Token::close_round);
        else if (!at_statement_end()) do
                append(values, expression());
            while (take(Token::comma));
        const NodeId call = add({.form = Form::call, .at = where, .a = values.first, .value = symbol_of("print")});
        return add({.form = Form::evaluate, .at = where, .a = call});
    }

    NodeId assignment_or_call() {
        const Offset where = offset();
        const std::string_view first = spelling();
        const NodeId target = postfix();
        const Form form = tree()[target].form;
        if (form == Form::call) return add({.form = Form::evaluate, .at = where, .a = target});
        if (take(Token::equal)) {
            const NodeId value = expression();
            return add({.form = Form::assign, .at = where, .a = target, .b = value, .value = offset()});
        }
        if (form == Form::variable && !at(Token::unknown))
            fail(where, in_quotes(first) + " is no statement" + hint_for_statement(first));
        expected("\"=\"");
        return 0;
    }

    std::string hint_for_statement(std::string_view word) const {
        const std::string lowered = ascii_lower(word);
        if (lowered == "end") return "; a block ends with endif, wend, next or endfun";
        if (lowered == "goto" || lowered == "gosub") return "; use a loop or a function";
        for (const std::string_view declaring : {"dim", "let", "local", "var"})
            if (lowered == declaring) return "; a variable needs no declaration, so just give it a value";
        if (token() >= Token::plus && token() <= Token::ampersand)
            return "; write " + std::string(word) + " = " + std::string(word) + ' ' + std::string(spelling()) + " ...";
        std::vector<std::string_view> keywords;
        for (const Token keyword : {Token::print, Token::if_, Token::else_, Token::elseif, Token::endif, Token::while_,
                                    Token::wend, Token::for_, Token::next, Token::fun, Token::endfun, Token::return_,
                                    Token::break_, Token::continue_, Token::global, Token::endon})
            keywords.push_back(spelling_of(keyword));
        const std::string hint = did_you_mean(word, keywords);
        return hint.empty() ? R"x(; give it a value with "=", or call it with "()")x" : hint;
    }

    NodeId condition() {
        const NodeId node = expression();
        expect(Token::then);
        return failed() ? add({.at = offset()}) : node;
    }

    NodeId conditional(Offset where) {
        Chain branches;
        const auto branch = [&](NodeId test, NodeId body) {
            append(branches, add({.form = Form::branch, .at = where, .a = test, .b = body}));
        };
        const NodeId first = condition();
        if (is_one_line()) {
            branch(first, short_statement());
            if (take(Token::else_)) branch(0, short_statement());
            return add({.form = Form::if_, .at = where, .a = branches.first});
        }
        branch(first, block(Token::if_));
        for (bool had_else = false; at(Token::elseif) || at(Token::else_);) {
            if (had_else) mistakes().add(offset(), R"("else" must be the last part of its "if")");
            const bool has_condition = take(Token::elseif) || (take(Token::else_) && take(Token::if_));
            had_else = !has_condition;
            const NodeId test = has_condition ? condition() : 0;
            branch(test, block(Token::if_));
        }
        close_block(Token::endif, where);
        return add({.form = Form::if_, .at = where, .a = branches.first});
    }

    // After a mistake in the condition, the rest of the line tells whether an `endif` is to come.
    bool is_one_line() {
        if (!failed()) return !at_line_end();
        Token last = Token::then;
        for (; !at_line_end(); advance()) last = token();
        return last != Token::then;
    }

    NodeId short_statement() {
        if (failed()) return 0;
        const Offset where = offset();
        const bool is_block = at(Token::while_) || at(Token::for_);
        if (is_block) mistakes().add(where, R"(a loop cannot follow "then" or "else" on the same line)");
        return statement();
    }

    NodeId while_loop(Offset where) {
        const NodeId test = expression();
        return loop({.form = Form::while_, .at = where, .a = at_line_end() ? test : add({.at = where})}, Token::wend);
    }

    NodeId for_loop(Offset where) {
        const Mention counter = name();
        Chain parts;
        append(parts, add({.form = Form::variable, .at = counter.at, .value = counter.symbol}));
        const bool is_each = take_word("in");
        if (!is_each) expect(Token::equal);
        append(parts, expression());
        if (!is_each) {
            if (!take_word("to")) expected("\"to\"");
            append(parts, expression());
            if (take_word("step")) append(parts, expression());
        }
        const NodeId node =
            loop({.form = is_each ? Form::each : Form::count, .at = where, .a = parts.first}, Token::next);
        if (at(Token::name) && !is_line_ended_) {
            const Mention named = name();
            if (named.symbol != counter.symbol)
                fail(named.at, "this \"next\" ends the loop over " + in_quotes(tree().symbols[counter.symbol]));
        }
        return node;
    }

    NodeId loop(Node node, Token closer) {
        node.b = block(*opener_of(closer));
        node.value = offset();
        close_block(closer, node.at);
        return add(node);
    }

    std::vector<Token> open_;
    std::vector<Mention> globals_;
    bool is_line_ended_ = false;
    bool is_too_deep_ = false;  // The rest is then skipped, since its blocks can no longer be matched.
};

}  // namespace

Tree parse(std::string_view text, std::span<const HookForm> hooks, Mistakes& mistakes) {
    Tree tree;
    tree.nodes.reserve(text.size() / 3);
    Parser(text, tree, hooks, mistakes).read();
    return tree;
}

}  // namespace ark::script
