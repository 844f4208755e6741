#include "core/base/json_cursor.h"

#include "core/base/counting.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

#include <algorithm>
#include <sstream>

namespace luxbench {
namespace {

struct JsonProblem : std::exception {
    JsonProblem(Message why, Json::json_pointer where) : cause(std::move(why)), path(std::move(where)) {}
    Message cause;
    Json::json_pointer path;
};

/// Follows the parser to see where `target` starts.
/// The parsed document keeps no positions, so this runs again when one is needed.
class PathTracker : public nlohmann::json_sax<Json> {
public:
    PathTracker(std::string_view text, std::optional<Json::json_pointer> target)
        : text_(text), target_(std::move(target))
    {
    }

    /// The line of the target, or the reason that the parser gave up.
    Result<int> run()
    {
        Json::sax_parse(stream_, this);
        return result_;
    }

    bool null() override { return visit(); }
    bool boolean(bool) override { return visit(); }
    bool number_integer(number_integer_t) override { return visit(); }
    bool number_unsigned(number_unsigned_t) override { return visit(); }
    bool number_float(number_float_t, const string_t&) override { return visit(); }
    bool string(string_t&) override { return visit(); }
    bool binary(binary_t&) override { return visit(); }
    bool start_object(std::size_t) override { return open(false); }
    bool start_array(std::size_t) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override
    {
        levels_.back().token = name;
        return true;
    }
    bool parse_error(std::size_t offset, const std::string& token, const Json::exception&) override
    {
        result_ = failure(offset > text_.size()
                              ? translatable("core", "the file is cut off")
                              : translatable("core", "this is not valid JSON near \"%1\"")
                                    .arg(excerpt(trimmed(token.substr(
                                        token.size() - std::min<std::size_t>(token.size(), 24))))),
                          lastLineOf(text_.substr(0, offset)));
        return false;
    }

private:
    struct Level {
        bool isArray = false;
        std::size_t count = 0;
        std::string token;
    };

    int currentLine()
    {
        return lastLineOf(text_.substr(
            0, static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in))));
    }

    bool visit()
    {
        if (!target_) {
            return true;
        }
        if (!levels_.empty() && levels_.back().isArray) {
            levels_.back().token = std::to_string(levels_.back().count++);
        }
        Json::json_pointer path;
        for (const Level& level : levels_) {
            path.push_back(level.token);
        }
        if (path == target_) {
            result_ = currentLine();
        }
        return path != target_;
    }

    bool open(bool isArray)
    {
        const bool goesOn = visit();
        levels_.push_back({.isArray = isArray});
        return goesOn;
    }

    bool close()
    {
        levels_.pop_back();
        return true;
    }

    std::string_view text_;
    std::optional<Json::json_pointer> target_;
    std::istringstream stream_{std::string(text_)};
    std::vector<Level> levels_;
    Result<int> result_ = 0;
};

void print(std::string& text, const Json& value, std::size_t depth)
{
    const auto dump = [](const Json& leaf) {
        return leaf.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    if (!value.is_structured() || value.empty() || (value.is_array() && value.front().is_number())) {
        text += value.is_array() ? replaced(dump(value), ",", ", ") : dump(value);
        return;
    }
    text += value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
        text.append(item == value.begin() ? "\n" : ",\n").append(2 * (depth + 1), ' ');
        text += value.is_object() ? dump(item.key()) + ": " : "";
        print(text, *item, depth + 1);
    }
    text.append("\n").append(2 * depth, ' ') += value.is_array() ? ']' : '}';
}

} // namespace

JsonCursor JsonCursor::member(const std::string& key) const
{
    std::optional<JsonCursor> found = optionalMember(key);
    if (!found) {
        fail(translatable("core", "\"%1\" is missing").arg(key));
    }
    return std::move(*found);
}

std::optional<JsonCursor> JsonCursor::optionalMember(const std::string& key) const
{
    require(value_->is_object(), translatable("core", "expected an object"));
    const auto found = value_->find(key);
    return found == value_->end() || found->is_null() ? std::nullopt
                                                      : std::optional(JsonCursor(*found, path_ / key));
}

std::vector<std::pair<std::string, JsonCursor>> JsonCursor::members() const
{
    require(value_->is_object(), translatable("core", "expected an object"));
    std::vector<std::pair<std::string, JsonCursor>> result;
    for (auto item = value_->begin(); item != value_->end(); ++item) {
        result.emplace_back(item.key(), JsonCursor(*item, path_ / item.key()));
    }
    return result;
}

std::vector<JsonCursor> JsonCursor::elements() const
{
    require(value_->is_array(), translatable("core", "expected a list"));
    std::vector<JsonCursor> result;
    result.reserve(value_->size());
    for (const Json& element : *value_) {
        result.emplace_back(element, path_ / result.size());
    }
    return result;
}

std::vector<JsonCursor> JsonCursor::elementsOf(const std::string& key) const
{
    const std::optional<JsonCursor> list = optionalMember(key);
    return list ? list->elements() : std::vector<JsonCursor>();
}

std::string JsonCursor::stringOf(const std::string& key) const
{
    const std::optional<JsonCursor> text = optionalMember(key);
    return text ? text->string() : std::string();
}

void JsonCursor::allowOnly(std::initializer_list<std::string_view> keys) const
{
    for (const auto& [key, value] : members()) {
        value.require(std::ranges::find(keys, key) != keys.end(),
                      translatable("core", "there is no such key"));
    }
}

bool JsonCursor::boolean() const
{
    require(value_->is_boolean(), translatable("core", "expected true or false"));
    return value_->get<bool>();
}

double JsonCursor::number() const
{
    require(value_->is_number(), translatable("core", "expected a number"));
    require(std::abs(value_->get<double>()) <= largestNumber,
            translatable("core", "the number is out of range"));
    return value_->get<double>();
}

std::string JsonCursor::string() const
{
    return std::string(text());
}

std::string_view JsonCursor::text() const
{
    require(value_->is_string(), translatable("core", "expected text in quotes"));
    return value_->get_ref<const std::string&>();
}

Eigen::VectorXd JsonCursor::numbers(Eigen::Index count) const
{
    const std::vector<JsonCursor> items = elements();
    require(std::ssize(items) == count, translatable("core", "expected %1 numbers").arg(count));
    Eigen::VectorXd result(count);
    std::ranges::transform(items, result.data(), &JsonCursor::number);
    return result;
}

void JsonCursor::fail(Message cause) const
{
    throw JsonProblem(path_.empty()
                          ? std::move(cause)
                          : translatable("core", "%1: %2").arg(excerpt(path_.back())).arg(std::move(cause)),
                      path_);
}

void JsonCursor::require(bool isMet, const Message& cause) const
{
    if (!isMet) {
        fail(cause);
    }
}

Result<void> readJson(std::string_view text, const std::function<void(const JsonCursor&)>& read)
{
    if (Result<void> within = checkJsonNesting(text); !within) {
        return within;
    }
    const Json document = Json::parse(text, nullptr, false);
    if (document.is_discarded()) {
        return failure(PathTracker(text, std::nullopt).run());
    }
    try {
        read(JsonCursor(document, Json::json_pointer()));
    } catch (const JsonProblem& problem) {
        return failure(problem.cause, PathTracker(text, problem.path).run().value_or(0));
    }
    return {};
}

std::string printJson(const Json& document)
{
    std::string text;
    print(text, document, 0);
    text += '\n';
    return text;
}

} // namespace luxbench
