#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

namespace luxbench {

struct Error {
    Message cause;
    int line = 0; ///< From 1; 0 where no one line is at fault.
    std::string file;

    /// "file:line: cause", without the parts that are not known.
    [[nodiscard]] Message message() const
    {
        if (file.empty()) {
            return line > 0 ? translatable("core", "Line %1: %2").arg(line).arg(cause) : cause;
        }
        const std::string place = line > 0 ? file + ":" + std::to_string(line) : file;
        return translatable("core", "%1: %2").arg(place).arg(cause);
    }
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Message cause, int line = 0, std::string file = {})
{
    return tl::unexpected(Error{std::move(cause), line, std::move(file)});
}

/// Passes on the error of a result of another type.
template <class T>
tl::unexpected<Error> failure(const Result<T>& failed)
{
    return tl::unexpected(failed.error());
}

/// Names the file in an error from a reader that saw only its text.
template <class T>
Result<T> inFile(Result<T> result, const std::string& file)
{
    if (!result) {
        result.error().file = file;
    }
    return result;
}

} // namespace luxbench
