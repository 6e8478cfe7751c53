#include "content/load/toml/toml_editor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "content/load/toml/toml_limits.hpp"

namespace ark {
namespace {

std::string toml_key(std::string_view key) { return is_identifier(key) ? std::string(key) : toml_string(key); }

bool is_written_before(const TomlNode& a, const TomlNode& b) {
    return std::pair{a.at.line, a.at.column} < std::pair{b.at.line, b.at.column};
}

const TomlNode& last_written(const TomlNode& parent) {
    return *std::max_element(parent.children.begin(), parent.children.end(), is_written_before);
}

}  // namespace

// Every JSON string is a TOML string too.
std::string toml_string(std::string_view text) {
    std::string quoted;
    JsonWriter(quoted).text(text);
    return quoted;
}

TomlEditor::TomlEditor(std::string source) : source_(std::move(source)) {
    const std::size_t stop = find_line_end(source_);
    line_end_ = stop < source_.size() ? source_.substr(stop, next_line(stop) - stop) : "\n";
    parse();
}

void TomlEditor::set(std::string_view table, std::string_view key, std::string_view value, std::string_view comment) {
    const TomlNode* parent = table.empty() ? &root_ : root_.find(table);
    const std::string entry = fmt::format("{} = {}", toml_key(key), value);
    if (parent == nullptr) {
        if (!root_.children.empty() && !source_.ends_with(line_end_ + line_end_)) insert_line(source_.size(), "");
        insert_line(source_.size(), '[' + toml_key(table) + ']' + line_end_ + entry);
    } else if (const TomlNode* old = parent->find(key)) {
        const std::size_t begin = offset_of(old->at);
        source_.replace(begin, end_of(*old) - begin, value);
    } else if (table.empty()) {
        add_at_top(comment.empty() ? entry : fmt::format("{}  # {}", entry, comment));
    } else {
        add_to_table(*parent, entry);
    }
    parse();
}

void TomlEditor::erase(std::string_view table, std::string_view key) {
    const TomlNode* parent = table.empty() ? &root_ : root_.find(table);
    const TomlNode* entry = parent != nullptr ? parent->find(key) : nullptr;
    if (entry == nullptr) return;
    if (parent != &root_ && source_[offset_of(parent->at)] == '{') erase_between_commas(*parent, *entry);
    else erase_with_line(source_.find_first_not_of(" \t", line_start(offset_of(entry->at))), end_of(*entry));
    parse();
}

void TomlEditor::add_to_list(std::string_view key, std::string_view text) {
    const std::string value = toml_string(text);
    const TomlNode* list = root_.find(key);
    if (list == nullptr) return set({}, key, fmt::format("[{0}  {1},{0}]", line_end_, value));
    if (list->kind != TomlNode::Kind::list)
        return set({}, key, fmt::format("[{}, {}]", toml_string(list->text), value));

    const std::size_t close = end_of(*list) - 1;
    const bool closes_on_own_line = source_.find_first_not_of(" \t", line_start(close)) == close;
    if (list->children.empty()) {
        if (closes_on_own_line) insert_line(line_start(close), "  " + value + ',');
        else source_.insert(close, value);
    } else if (const std::size_t end = end_of(list->children.back()); closes_on_own_line) {
        const std::size_t start = line_start(end);
        const std::string indent = source_.substr(start, source_.find_first_not_of(" \t", start) - start);
        const bool has_comma = source_[skip_blanks_and_comments(end)] == ',';
        insert_line(line_start(close), indent + value + (has_comma ? "," : ""));
        if (!has_comma) source_.insert(end, ",");
    } else {
        source_.insert(end, ", " + value);
    }
    parse();
}

void TomlEditor::erase_from_list(std::string_view key, std::string_view text) {
    while (const TomlNode* list = root_.find(key)) {
        if (list->kind == TomlNode::Kind::text && list->text == text) return set({}, key, "[]");
        const TomlNode* element = find_by(list->children, &TomlNode::text, text);
        if (list->kind != TomlNode::Kind::list || element == nullptr) return;
        erase_between_commas(*list, *element);
        parse();
    }
}

// After the last plain value, or else above the first table and the comments that lead to it.
void TomlEditor::add_at_top(const std::string& line) {
    std::optional<std::size_t> after_values;
    std::size_t first_table = source_.size();
    for (const TomlNode& entry : root_.children) {
        const std::size_t begin = offset_of(entry.at);
        if (entry.kind == TomlNode::Kind::table && source_[begin] != '{')
            first_table = std::min(first_table, line_start(begin));
        else after_values = std::max(after_values.value_or(0), next_line(end_of(entry)));
    }
    while (first_table < source_.size() && first_table > line_start(0)) {
        const std::size_t above = line_start(first_table - (source_.substr(0, first_table).ends_with("\r\n") ? 2 : 1));
        if (!trimmed(std::string_view{source_}.substr(above, first_table - above)).starts_with('#')) break;
        first_table = above;
    }
    insert_line(after_values.value_or(first_table), line);
}

// A table is written as `name = { a = 1 }`, under `[name]`, or as lines of `name.a = 1`.
void TomlEditor::add_to_table(const TomlNode& table, const std::string& entry) {
    const std::size_t begin = offset_of(table.at);
    const bool is_empty = table.children.empty();
    const std::size_t end = is_empty ? begin + 1 : end_of(last_written(table));
    if (source_[begin] == '{') source_.insert(end, (is_empty ? "" : ", ") + entry);
    else insert_line(next_line(end), source_[begin] == '[' ? entry : toml_key(table.key) + '.' + entry);
}

void TomlEditor::erase_between_commas(const TomlNode& parent, const TomlNode& child) {
    std::size_t begin = offset_of(child.key_at);
    const std::size_t end = end_of(child);
    if (const std::size_t next = skip_blanks_and_comments(end); source_[next] == ',') {
        source_.erase(next, 1);
    } else if (parent.kind == TomlNode::Kind::table && parent.children.size() > 1) {
        // An inline table may not end in a comma.
        begin = source_.rfind(',', begin);
        source_.erase(begin, end - begin);
        return;
    }
    erase_with_line(begin, end);
}

// The line goes too if nothing else is on it.
void TomlEditor::erase_with_line(std::size_t begin, std::size_t end) {
    source_.erase(begin, std::min(source_.find_first_not_of(" \t", end), source_.size()) - begin);
    const std::size_t start = line_start(begin);
    const std::size_t length = next_line(begin) - start;
    if (trimmed(std::string_view{source_}.substr(start, length)).empty()) source_.erase(start, length);
}

// At the start of a line, or after a last line that has no end.
void TomlEditor::insert_line(std::size_t at, const std::string& line) {
    source_.insert(at, (line_start(at) == at ? "" : line_end_) + line + line_end_);
}

void TomlEditor::parse() {
    Problems problems;
    root_ = parse_toml(source_, {}, problems).value_or(TomlNode{});
}

std::size_t TomlEditor::offset_of(TomlPosition position) const {
    Lines lines(source_);
    for (int line = 0; line < position.line; ++line) lines.advance();
    std::string_view rest = lines.raw();
    for (int column = 1; column < position.column && !rest.empty(); ++column) take_character(rest);
    return lines.begin() + lines.raw().size() - rest.size();
}

std::size_t TomlEditor::end_of(const TomlNode& value) const {
    std::size_t at = offset_of(value.at);
    int depth = 0;
    do {
        at = skip_blanks_and_comments(at);
        const char c = source_[at];
        if (c == '[' || c == '{') ++depth;
        if (c == ']' || c == '}') --depth;
        if (c == '"' || c == '\'') at = end_of_string(source_, at);
        else if (contains(std::string_view{"[]{},="}, c)) ++at;
        else at = std::min(source_.find_first_of("[]{},=#\"' \t\r\n", at), source_.size());
    } while (depth > 0 && at < source_.size());
    return at;
}

std::size_t TomlEditor::skip_blanks_and_comments(std::size_t at) const {
    while (at < source_.size() && (is_white_space(source_[at]) || source_[at] == '#'))
        at = source_[at] == '#' ? find_line_end(source_, at) : at + 1;
    return at;
}

std::size_t TomlEditor::line_start(std::size_t at) const {
    const std::size_t end_before = std::string_view{source_}.substr(0, at).find_last_of("\r\n");
    return end_before != std::string_view::npos ? end_before + 1 : source_.size() - without_bom(source_).size();
}

std::size_t TomlEditor::next_line(std::size_t at) const {
    Lines lines(source_, at);
    lines.advance();
    return lines.end();
}

}  // namespace ark
