#include "script/compiler/expression_parser.hpp"

#include "base/spelling.hpp"

namespace ark::script {
namespace {

constexpr int not_strength = 3;
constexpr int compare_strength = 4;
constexpr int join_strength = 5;
constexpr int negate_strength = 8;

// How tightly an operator binds; 0 for what is none.
int strength_of(Token token) {
    switch (token) {
        case Token::or_: return 1;
        case Token::and_: return 2;
        case Token::ampersand: return join_strength;
        case Token::plus:
        case Token::minus: return 6;
        case Token::star:
        case Token::slash:
        case Token::mod: return 7;
        default: return token >= Token::equal && token <= Token::greater_equal ? compare_strength : 0;
    }
}

}  // namespace

NodeId ExpressionParser::add(const Node& node) {
    tree_.nodes.push_back(node);
    return static_cast<NodeId>(tree_.nodes.size() - 1);
}

void ExpressionParser::append(Chain& chain, NodeId node) {
    (chain.first == 0 ? chain.first : tree_[chain.last].next) = node;
    chain.last = node;
}

Symbol ExpressionParser::symbol_of(std::string_view name) {
    const auto [entry, is_new] = symbols_.try_emplace(name, static_cast<Symbol>(tree_.symbols.size()));
    if (is_new) tree_.symbols.push_back(name);
    return entry->second;
}

Mention ExpressionParser::name() {
    const Mention mention{symbol_of(at(Token::name) ? spelling() : ""), offset()};
    if (take(Token::name)) return mention;
    if (is_word(token())) fail(offset(), in_quotes(spelling()) + " is a keyword, so it cannot be a name");
    expected("a name");
    return mention;
}

bool ExpressionParser::descend() {
    if (++depth_ <= deepest_nesting) return true;
    fail(offset(), "this is nested more than " + std::to_string(deepest_nesting) + " deep; split it up");
    return false;
}

void ExpressionParser::skip_line_ends() {
    while (take(Token::line_end)) {
    }
}

// A bracket left open must not swallow the lines after it.
void ExpressionParser::close(Token closer) {
    if (at(Token::line_end) && after_line_ends() == closer) skip_line_ends();
    expect(closer);
}

// Inside brackets, a line may end after an operator.
void ExpressionParser::pass_operator() {
    advance();
    if (open_brackets_ > 0) skip_line_ends();
}

NodeId ExpressionParser::binary(int weakest) {
    int levels = 1;
    NodeId left = descend() ? prefixed() : add({.at = offset()});
    bool has_compared = false;
    for (int strength = 0; !failed() && (strength = strength_of(token())) >= weakest; ++levels) {
        descend();
        if (strength == join_strength) {
            left = joined(left);
            continue;
        }
        const Form form = strength < not_strength        ? Form::logic
                          : strength == compare_strength ? Form::compare
                                                         : Form::arithmetic;
        if (form == Form::compare && std::exchange(has_compared, true))
            fail(offset(), "comparisons cannot be chained; join them with \"and\"");
        Node node{.form = form, .sign = token(), .at = offset(), .a = left};
        pass_operator();
        node.b = binary(strength + 1);
        left = add(node);
    }
    ascend(levels);
    // Half an expression has no type to be judged by.
    return failed() ? add({.at = offset()}) : left;
}

NodeId ExpressionParser::joined(NodeId first) {
    const Offset where = offset();
    Chain parts{first, first};
    do {
        pass_operator();
        append(parts, binary(join_strength + 1));
    } while (!failed() && at(Token::ampersand));
    return add({.form = Form::join, .at = where, .a = first});
}

NodeId ExpressionParser::prefixed() {
    const Offset where = offset();
    if (take(Token::not_)) return add({.form = Form::not_, .at = where, .a = binary(not_strength)});
    if (!take(Token::minus)) return postfix();
    if (at(Token::number)) return add({.form = Form::number, .at = where, .value = take_number(true)});
    return add({.form = Form::negate, .at = where, .a = binary(negate_strength)});
}

NodeId ExpressionParser::postfix() {
    NodeId node = primary();
    int levels = 0;
    for (; !failed() && (at(Token::open_square) || at(Token::dot)); ++levels) {
        descend();
        Node index{.form = Form::index, .at = offset(), .a = node};
        if (take(Token::dot)) {
            index.b = text_node(std::string(spelling()), offset());
            if (is_word(token())) advance();
            else expected("a name");
        } else {
            advance();
            index.b = expression();
            expect(Token::close_square);
        }
        node = add(index);
    }
    ascend(levels);
    return node;
}

NodeId ExpressionParser::text_node(std::string text, Offset where) {
    tree_.texts.push_back(std::move(text));
    return add({.form = Form::text, .at = where, .value = std::ssize(tree_.texts) - 1});
}

NodeId ExpressionParser::primary() {
    const Offset where = offset();
    if (failed()) return add({.at = where});
    if (at(Token::name)) {
        const Symbol symbol = name().symbol;
        if (!take(Token::open_round)) return add({.form = Form::variable, .at = where, .value = symbol});
        const NodeId arguments = bracketed(Token::close_round);
        return add({.form = failed() ? Form::broken : Form::call, .at = where, .a = arguments, .value = symbol});
    }
    if (at(Token::number)) return add({.form = Form::number, .at = where, .value = take_number(false)});
    if (at(Token::text)) return text_node(take_text(), where);
    if (take(Token::true_)) return add({.form = Form::boolean, .at = where, .value = 1});
    if (take(Token::false_)) return add({.form = Form::boolean, .at = where});
    if (take(Token::open_square)) return add({.form = Form::list, .at = where, .a = bracketed(Token::close_square)});
    if (take(Token::open_curly)) return add({.form = Form::map, .at = where, .a = bracketed(Token::close_curly)});
    if (take(Token::open_round)) {
        skip_line_ends();
        ++open_brackets_;
        const NodeId inner = expression();
        --open_brackets_;
        close(Token::close_round);
        return inner;
    }
    expected("a value");
    return add({.at = where});
}

NodeId ExpressionParser::bracketed(Token closer) {
    Chain items;
    ++open_brackets_;
    do {
        skip_line_ends();
        if (at(closer)) break;
        append(items, expression());
        if (closer != Token::close_curly) continue;
        expect(Token::colon);
        skip_line_ends();
        append(items, expression());
    } while (take(Token::comma));
    --open_brackets_;
    close(closer);
    return items.first;
}

}  // namespace ark::script
