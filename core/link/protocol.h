#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <optional>

// The messages of Python Remote Execution, protocol 1. `self` is our own id.
namespace luxbench {

inline constexpr std::size_t mostResultBytes = std::size_t{16} << 20U;

struct EditorInfo {
    std::string id;
    std::string project; ///< Empty while it has none open.
    std::string projectFolder;
    std::string engine; ///< As it gives it, such as 5.4.4-35576357+++UE5+Release-5.4.
    std::string user;
    std::string machine;
    std::string engineFolder;

    /// "5.4.4"
    [[nodiscard]] std::string release() const { return engine.substr(0, engine.find('-')); }
};

/// An editor's text, short enough to show and with nothing that could steer a terminal.
std::string shownText(std::string_view text);
Message unexpectedMessage();
Error unusableAnswer(const Error& error);

std::string newNodeId();

std::string pingMessage(const std::string& self);
std::string openMessage(const std::string& self, const std::string& editor, std::uint16_t port);
std::string closeMessage(const std::string& self, const std::string& editor);
std::string commandMessage(const std::string& self, const std::string& editor, const std::string& expression);

/// Empty for any other datagram: a group carries everyone's.
std::optional<EditorInfo> readPong(std::string_view datagram, const std::string& self);

struct CommandResult {
    bool isSuccess = false;
    std::string text; ///< The expression's value, or the traceback.
};

/// Fails unless it is that editor's answer to that expression.
Result<CommandResult> readCommandResult(std::string_view message, const std::string& self,
                                        const std::string& editor, const std::string& expression);

/// Finds the end of one message on TCP, where only its braces mark it.
class MessageGatherer {
public:
    /// Whether the message is now whole. Fails if it is no object, is too long, or is followed by more.
    Result<bool> add(std::string_view bytes);
    [[nodiscard]] const std::string& message() const { return message_; }

private:
    std::string message_;
    std::size_t depth_ = 0;
    bool hasBegun_ = false;
    bool isInString_ = false;
    bool isEscaped_ = false;
};

} // namespace luxbench
