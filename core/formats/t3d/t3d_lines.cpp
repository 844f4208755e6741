#include "core/formats/t3d/t3d_lines.h"

#include "core/base/text.h"
#include "core/scene/properties/value_text.h"

namespace luxbench {
namespace {

/// Text copied from a web page or a chat is often indented with no-break spaces.
std::string_view withoutIndent(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\u00A0";
    for (text = trimmed(text); text.starts_with(noBreakSpace);) {
        text = trimmed(text.substr(noBreakSpace.size()));
    }
    while (text.ends_with(noBreakSpace)) {
        text = trimmed(text.substr(0, text.size() - noBreakSpace.size()));
    }
    return text;
}

} // namespace

T3dLineReader::T3dLineReader(std::string_view text) : unread_(text) {}

bool T3dLineReader::takePiece(T3dLine& line)
{
    const std::string_view piece = std::exchange(rest_, {});
    if (startsWithIgnoringCase(piece, "CustomProperties")) {
        line.text += piece; // Free text, in a format of each class's own.
        return true;
    }
    std::size_t from = 0;
    std::size_t end = piece.size();
    const bool isClosed = scanOutsideQuotes(piece, [&](std::size_t at) {
        const char character = piece[at];
        if (character == '|' && openBraces_ == 0) {
            rest_ = withoutIndent(piece.substr(at + 1));
            end = at;
        } else if (character == '/' && piece.substr(at).starts_with("//")) {
            end = at;
        } else if (character == '{' || (character == '}' && openBraces_ > 0)) {
            openBraces_ += character == '{' ? 1 : -1;
            line.text += piece.substr(from, at - from);
            from = at + 1;
        }
        openBrackets_ += static_cast<int>(character == '(') - static_cast<int>(character == ')');
        return end == piece.size();
    });
    line.text += piece.substr(from, end - from);
    return isClosed;
}

Result<T3dLine> T3dLineReader::next()
{
    T3dLine line;
    while (!rest_.empty() || !unread_.empty()) {
        if (rest_.empty()) {
            rest_ = withoutIndent(takeLine(unread_));
            ++lineNumber_;
        }
        if (openBraces_ == 0) {
            line = {.number = lastLineNumber()};
            openBrackets_ = 0;
        }
        if (!takePiece(line)) {
            return failure(translatable("core", "a quote is not closed; the text may be cut off"),
                           lastLineNumber());
        }
        if (openBraces_ > 0) {
            line.text += ' ';
            continue;
        }
        if (openBrackets_ > 0) {
            return failure(translatable("core", "a bracket is not closed; the text may be cut off"),
                           line.number);
        }
        line.text = trimmed(std::string_view(line.text).substr(0, line.text.find_last_not_of("; \t") + 1));
        if (!line.text.empty()) {
            return line;
        }
    }
    if (openBraces_ > 0) {
        return failure(translatable("core", "a { is not closed"), line.number);
    }
    return T3dLine();
}

} // namespace luxbench
