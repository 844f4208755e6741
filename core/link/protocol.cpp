#include "core/link/protocol.h"

#include "core/base/json_cursor.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace luxbench {
namespace {

constexpr const char* protocolMagic = "ue_py";

std::string envelope(const char* type, const std::string& self, const std::string& editor, Json data = {})
{
    Json message{{"version", 1}, {"magic", protocolMagic}, {"type", type}, {"source", self}};
    if (!editor.empty()) {
        message["dest"] = editor;
    }
    if (!data.is_null()) {
        message["data"] = std::move(data);
    }
    return message.dump(-1, ' ', true);
}

/// Returns the sender.
std::string checkEnvelope(const JsonCursor& message, const char* type, const std::string& self)
{
    const std::string dest = message.stringOf("dest");
    std::string source = message.member("source").string();
    if (message.member("version").number() != 1.0 || !message.member("magic").isString(protocolMagic) ||
        !message.member("type").isString(type) || source.empty() || source == self ||
        (!dest.empty() && dest != self)) {
        message.fail(unexpectedMessage());
    }
    return source;
}

} // namespace

std::string shownText(std::string_view text)
{
    std::size_t length = std::min<std::size_t>(text.size(), 400);
    while (length > 0 && length < text.size() &&
           (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, isControlCharacter, ' ');
    return shown;
}

Message unexpectedMessage()
{
    return translatable("core", "it is not the message that was expected");
}

Error unusableAnswer(const Error& error)
{
    return {translatable("core", "the editor's answer cannot be used: %1").arg(error.cause)};
}

std::string newNodeId()
{
    std::random_device random;
    const auto bits = [&random](unsigned count) { return random() >> (32U - count); };
    return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:04x}{:08x}", bits(32), bits(16), bits(12), bits(12),
                       bits(16), bits(32));
}

std::string pingMessage(const std::string& self)
{
    return envelope("ping", self, {});
}

std::string openMessage(const std::string& self, const std::string& editor, std::uint16_t port)
{
    return envelope("open_connection", self, editor, {{"command_ip", "127.0.0.1"}, {"command_port", port}});
}

std::string closeMessage(const std::string& self, const std::string& editor)
{
    return envelope("close_connection", self, editor);
}

std::string commandMessage(const std::string& self, const std::string& editor, const std::string& expression)
{
    return envelope("command", self, editor,
                    {{"command", expression}, {"unattended", true}, {"exec_mode", "EvaluateStatement"}});
}

std::optional<EditorInfo> readPong(std::string_view datagram, const std::string& self)
{
    constexpr std::size_t mostIdBytes = 200;
    EditorInfo editor;
    const Result<void> read = readJson(datagram, [&](const JsonCursor& message) {
        const std::string id = checkEnvelope(message, "pong", self);
        const JsonCursor data = message.member("data");
        editor = {id,
                  data.stringOf("project_name"),
                  data.stringOf("project_root"),
                  excerpt(data.stringOf("engine_version")),
                  excerpt(data.stringOf("user")),
                  excerpt(data.stringOf("machine")),
                  data.stringOf("engine_root")};
    });
    return read && editor.id.size() <= mostIdBytes ? std::optional(editor) : std::nullopt;
}

Result<CommandResult> readCommandResult(std::string_view message, const std::string& self,
                                        const std::string& editor, const std::string& expression)
{
    CommandResult result;
    const Result<void> read = readJson(message, [&](const JsonCursor& json) {
        if (checkEnvelope(json, "command_result", self) != editor) {
            json.fail(translatable("core", "it came from another program than the editor that was chosen"));
        }
        const JsonCursor data = json.member("data");
        if (const std::string echo = data.stringOf("command"); !echo.empty() && echo != expression) {
            json.fail(unexpectedMessage());
        }
        result = {data.member("success").boolean(), data.member("result").string()};
    });
    return read.map([&result] { return std::move(result); });
}

Result<bool> MessageGatherer::add(std::string_view bytes)
{
    if (bytes.size() > mostResultBytes - message_.size()) {
        return failure(translatable("core", "it is longer than %1 MB").arg(mostResultBytes >> 20U));
    }
    message_ += bytes;
    for (const char byte : bytes) {
        if (isInString_) {
            isInString_ = isEscaped_ || byte != '"';
            isEscaped_ = !isEscaped_ && byte == '\\';
        } else if (depth_ > 0) {
            isInString_ = byte == '"';
            depth_ = depth_ + (byte == '{' ? 1 : 0) - (byte == '}' ? 1 : 0);
        } else if (byte == '{' && !hasBegun_) {
            hasBegun_ = true;
            depth_ = 1;
        } else if (std::string_view(" \t\r\n").find(byte) == std::string_view::npos) {
            return failure(unexpectedMessage());
        }
    }
    return hasBegun_ && depth_ == 0;
}

} // namespace luxbench
