#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"

#include <nlohmann/json.hpp>

// For source files only: json.hpp is too slow to compile for any other header to include.
namespace luxbench {

using Json = nlohmann::ordered_json;

/// A place in a JSON document. Whatever does not fit throws a JsonProblem, which readJson turns into an
/// Error.
class JsonCursor {
public:
    JsonCursor(const Json& value, Json::json_pointer path) : value_(&value), path_(std::move(path)) {}

    [[nodiscard]] JsonCursor member(const std::string& key) const;
    [[nodiscard]] std::optional<JsonCursor> optionalMember(const std::string& key) const;
    [[nodiscard]] std::vector<std::pair<std::string, JsonCursor>> members() const;
    [[nodiscard]] std::vector<JsonCursor> elements() const;
    /// Of a list that may be absent.
    [[nodiscard]] std::vector<JsonCursor> elementsOf(const std::string& key) const;
    /// Of a text that may be absent.
    [[nodiscard]] std::string stringOf(const std::string& key) const;
    /// Refuses any other key, which would otherwise be lost on the next save.
    void allowOnly(std::initializer_list<std::string_view> keys) const;

    [[nodiscard]] bool isString(const std::string& text) const { return *value_ == text; }
    [[nodiscard]] bool isObject() const { return value_->is_object(); }
    [[nodiscard]] bool isNull() const { return value_->is_null(); }
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::string string() const;
    /// The same without a copy.
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] Eigen::VectorXd numbers(Eigen::Index count) const;

    [[noreturn]] void fail(Message cause) const;

private:
    void require(bool isMet, const Message& cause) const;

    const Json* value_;
    Json::json_pointer path_;
};

template <class T>
T orFail(Result<T> result, const JsonCursor& at)
{
    if (!result) {
        at.fail(result.error().cause);
    }
    return std::move(*result);
}

/// Parses `text` and hands it to `read`. Errors of syntax and of meaning both come with their line.
Result<void> readJson(std::string_view text, const std::function<void(const JsonCursor&)>& read);

/// Indented, but with a list of numbers on one line, so that a moved light is a one-line diff.
std::string printJson(const Json& document);

} // namespace luxbench
