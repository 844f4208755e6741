#pragma once

#include "core/base/quantity.h"

#include <concepts>
#include <functional>
#include <string>
#include <vector>

namespace luxbench {

/// A sentence that is not yet in any language: English source text with %1 to %9, and its arguments.
class Message {
public:
    using Translator = std::function<std::string(const char* context, const std::string& source)>;

    Message() = default;
    Message(const char* context, std::string source) : context_(context), text_(std::move(source)) {}

    /// Text that is never translated and never searched for placeholders.
    static Message verbatim(std::string text) { return {nullptr, std::move(text)}; }

    [[nodiscard]] Message arg(Message argument) const;
    [[nodiscard]] Message arg(std::string_view text) const { return arg(verbatim(std::string(text))); }
    [[nodiscard]] Message arg(double number) const;
    template <std::integral Count>
    [[nodiscard]] Message arg(Count count) const
    {
        return arg(std::to_string(count));
    }
    template <class Tag>
    [[nodiscard]] Message arg(Quantity<Tag> quantity) const
    {
        return arg(quantity.value());
    }

    [[nodiscard]] bool isEmpty() const { return text_.empty(); }
    [[nodiscard]] std::string english() const;
    [[nodiscard]] std::string render(const Translator& translate) const;

private:
    const char* context_ = nullptr;
    std::string text_;
    std::vector<Message> arguments_;
};

using Messages = std::vector<Message>;

/// Marks source text for Qt Linguist, which is told to read this like QT_TRANSLATE_NOOP.
inline Message translatable(const char* context, const char* source)
{
    return {context, source};
}

void append(Messages& messages, const Messages& more);

/// "A, B, C and 4 more", so that a sentence about many things stays short.
Message shortList(const std::vector<std::string>& names);

} // namespace luxbench
