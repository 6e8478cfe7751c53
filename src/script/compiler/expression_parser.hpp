#pragma once

#include <unordered_map>

#include "script/compiler/syntax.hpp"

// The half of the parser that reads expressions.
namespace ark::script {

// Of brackets, blocks and chained operators together. It bounds the recursion of every later pass.
inline constexpr int deepest_nesting = 250;

class ExpressionParser : public TokenReader {
public:
    ExpressionParser(std::string_view text, Tree& tree, Mistakes& mistakes)
        : TokenReader(text, mistakes), tree_(tree) {}

protected:
    // Nodes linked by `next`.
    struct Chain {
        NodeId first = 0;
        NodeId last = 0;
    };

    Tree& tree() { return tree_; }
    NodeId add(const Node& node);
    void append(Chain& chain, NodeId node);
    Symbol symbol_of(std::string_view name);
    bool has_symbol(std::string_view name) const { return symbols_.contains(name); }
    Mention name();

    NodeId expression() { return binary(1); }
    // A value with its indexes, and no operators.
    NodeId postfix();
    // A chain of what stands between commas, up to and with the closing bracket.
    NodeId bracketed(Token closer);

    // False, with a mistake, if that is too deep. Each is paired with `ascend`, whatever it gave.
    bool descend();
    void ascend(int levels = 1) { depth_ -= levels; }

private:
    NodeId binary(int weakest);
    NodeId joined(NodeId first);
    NodeId prefixed();
    NodeId primary();
    NodeId text_node(std::string text, Offset where);
    void skip_line_ends();
    void pass_operator();
    void close(Token closer);

    Tree& tree_;
    std::unordered_map<std::string_view, Symbol> symbols_;  // Only ever looked up, so its order has no say.
    int depth_ = 0;
    int open_brackets_ = 0;
};

}  // namespace ark::script
