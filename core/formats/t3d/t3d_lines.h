#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

namespace luxbench {

struct T3dLine {
    std::string text;
    int number = 0;
};

/// Splits T3D as the editor does: outside quotes, // starts a comment, | ends a line and { } joins lines.
class T3dLineReader {
public:
    explicit T3dLineReader(std::string_view text);

    /// The next line with anything on it; its text is empty at the end.
    Result<T3dLine> next();
    [[nodiscard]] int lastLineNumber() const { return lineNumber_; }

private:
    /// Moves text from the current physical line to `line`, up to its end or a bar. False if a quote stays
    /// open.
    bool takePiece(T3dLine& line);

    std::string_view unread_; ///< The lines after the current one.
    int lineNumber_ = 0;
    std::string_view rest_;
    int openBraces_ = 0;
    int openBrackets_ = 0;
};

} // namespace luxbench
