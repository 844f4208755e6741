#include "core/link/remote_editor.h"

#include "core/base/catching.h"
#include "core/base/text.h"
#include "core/link/sockets/sockets.h"

#include <algorithm>
#include <chrono>
#include <tuple>

namespace luxbench {
namespace {

/// One patience, spent over several waits.
class Countdown {
public:
    explicit Countdown(Patience patience) : patience_(std::move(patience)) {}

    [[nodiscard]] double secondsGone() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }
    [[nodiscard]] Patience left(double mostSeconds = 1e9) const
    {
        return {std::min(patience_.seconds - secondsGone(), mostSeconds), patience_.stop};
    }
    [[nodiscard]] bool isOver() const { return left().seconds <= 0.0 || patience_.stop.stop_requested(); }
    void endWithin(double seconds)
    {
        patience_.seconds = std::min(patience_.seconds, secondsGone() + seconds);
    }

private:
    Patience patience_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

tl::unexpected<Error> socketFailure(const LinkAddress& address, const Error& error)
{
    return failure(translatable("core", "cannot use the group %1 on %2 (%3)")
                       .arg(address.endpoint())
                       .arg(address.bind)
                       .arg(error.cause));
}

tl::unexpected<Error> noAnswer(const Patience& patience)
{
    return failure(translatable("core", "the editor did not answer within %1 s").arg(patience.seconds));
}

tl::unexpected<Error> connectionLost()
{
    return failure(translatable(
        "core", "the connection is lost: the editor was closed, or another program connected to it"));
}

} // namespace

Result<std::vector<EditorInfo>> findEditors(const LinkAddress& address, const Patience& patience,
                                            const std::string& wantedId)
{
    constexpr std::size_t mostEditors = 64;
    constexpr double pingSeconds = 1.0;
    // An editor in the background draws only a few frames a second, and answers between them.
    const double othersSeconds = address.isMulticast() ? 1.5 : 0.2;
    const std::string self = newNodeId();
    std::vector<EditorInfo> editors;
    const Result<void> done = catching([&] {
        Sockets sockets(address);
        double nextPing = 0.0;
        for (Countdown countdown(patience); !countdown.isOver() && editors.size() < mostEditors;) {
            if (countdown.secondsGone() >= nextPing) {
                sockets.sendToGroup(pingMessage(self));
                nextPing = countdown.secondsGone() + pingSeconds;
            }
            const auto datagram = sockets.receiveDatagram(countdown.left(nextPing - countdown.secondsGone()));
            const std::optional<EditorInfo> editor = datagram ? readPong(*datagram, self) : std::nullopt;
            if (editor && std::ranges::count(editors, editor->id, &EditorInfo::id) == 0) {
                editors.push_back(*editor);
                if (wantedId.empty() || editor->id == wantedId) {
                    countdown.endWithin(wantedId.empty() ? othersSeconds : 0.0);
                }
            }
        }
    });
    if (!done) {
        return socketFailure(address, done.error());
    }
    std::ranges::sort(editors, {},
                      [](const EditorInfo& editor) { return std::tie(editor.project, editor.id); });
    return editors;
}

Messages adviceOnNoEditor(const LinkAddress& address)
{
    return {
        translatable(
            "core",
            "In the editor, enable the Python Editor Script Plugin. Then tick Project Settings > Plugins > Python > Enable Remote Execution. If it is ticked, tick it off and on, or restart the editor."),
        translatable(
            "core",
            "Its Multicast Group Endpoint and Multicast Bind Address must be the same as here: %1 and %2. Up to Unreal 5.2, and on Linux and macOS, try 0.0.0.0 on both sides.")
            .arg(address.endpoint())
            .arg(address.bind),
        translatable("core", "A firewall, a VPN or another program on port %1 can also hide the editor.")
            .arg(address.port),
        translatable(
            "core",
            "Remote Execution has no password: any program on this computer can then run Python in the editor, and with 0.0.0.0 any on your network.")};
}

Message linkCaveat()
{
    return translatable("core", "The link has met only a stand-in for the editor, never Unreal itself.");
}

Result<std::unique_ptr<RemoteEditor>>
RemoteEditor::connect(const LinkAddress& address, const std::string& editorId, const Patience& patience)
{
    // Asked again sooner, a slow editor would drop the connection that it has just made.
    constexpr double askAgainSeconds = 5.0;
    constexpr double mostSeconds = 30.0;
    const Patience toConnect{std::min(patience.seconds, mostSeconds), patience.stop};
    auto editor = std::make_unique<RemoteEditor>(editorId);
    bool isConnected = false;
    const Result<void> done = catching([&] {
        editor->sockets_ = std::make_unique<Sockets>(address);
        const std::uint16_t port = editor->sockets_->listen();
        for (const Countdown countdown(toConnect); !isConnected && !countdown.isOver();) {
            editor->sockets_->sendToGroup(openMessage(editor->self_, editorId, port));
            isConnected = editor->sockets_->accept(countdown.left(askAgainSeconds));
        }
    });
    if (!isConnected) {
        return done ? noAnswer(toConnect) : socketFailure(address, done.error());
    }
    return editor;
}

RemoteEditor::RemoteEditor(std::string editorId) : editorId_(std::move(editorId)) {}

RemoteEditor::~RemoteEditor()
{
    close();
}

void RemoteEditor::close()
{
    if (sockets_) {
        // If this is lost, the editor still sees the stream end.
        std::ignore = catching([this] { sockets_->sendToGroup(closeMessage(self_, editorId_)); });
        sockets_.reset();
    }
}

Result<CommandResult> RemoteEditor::exchange(const std::string& expression, const Patience& patience)
{
    const Countdown countdown(patience);
    if (!sockets_ || !sockets_->write(commandMessage(self_, editorId_, expression), patience)) {
        return connectionLost();
    }
    MessageGatherer gatherer;
    while (!countdown.isOver()) {
        const std::optional<std::string> bytes = sockets_->read(countdown.left());
        if (bytes && bytes->empty()) {
            return connectionLost();
        }
        const Result<bool> isWhole = gatherer.add(bytes.value_or("")).map_error(unusableAnswer);
        if (!isWhole) {
            return failure(isWhole);
        }
        if (*isWhole) {
            return readCommandResult(gatherer.message(), self_, editorId_, expression)
                .map_error(unusableAnswer);
        }
    }
    return noAnswer(patience);
}

Result<std::string> RemoteEditor::evaluate(const std::string& expression, const Patience& patience)
{
    Result<CommandResult> result;
    if (const Result<void> done = catching([&] { result = exchange(expression, patience); });
        !done || !result) {
        close();
        return done ? failure(result) : failure(done);
    }
    if (!result->isSuccess) {
        // A traceback ends with its cause.
        const std::string_view traceback = trimmed(result->text);
        return failure(translatable("core", "the editor's Python failed: %1")
                           .arg(shownText(traceback.substr(traceback.rfind('\n') + 1))));
    }
    return std::move(result->text);
}

} // namespace luxbench
