#pragma once

#include "core/link/address.h"
#include "core/link/protocol.h"

#include <memory>

namespace luxbench {

class Sockets;

/// How long to look before saying that there is no editor.
inline constexpr double searchSeconds = 3.0;

/// Ends soon after the first editor answers, or at once when `wantedId` does. Sorted by project.
Result<std::vector<EditorInfo>> findEditors(const LinkAddress& address, const Patience& patience,
                                            const std::string& wantedId = {});

/// What to tick, and what else to try, when no editor answers.
Messages adviceOnNoEditor(const LinkAddress& address);

/// For wherever the link is offered.
Message linkCaveat();

/// A connection that runs one Python expression at a time.
class RemoteEditor {
public:
    static Result<std::unique_ptr<RemoteEditor>>
    connect(const LinkAddress& address, const std::string& editorId, const Patience& patience);
    explicit RemoteEditor(std::string editorId);
    ~RemoteEditor();
    RemoteEditor(const RemoteEditor&) = delete;
    RemoteEditor& operator=(const RemoteEditor&) = delete;

    /// Nothing pairs an answer with its command, so a late or unsound one closes the connection for good.
    Result<std::string> evaluate(const std::string& expression, const Patience& patience);
    [[nodiscard]] bool isOpen() const { return sockets_ != nullptr; }

private:
    Result<CommandResult> exchange(const std::string& expression, const Patience& patience);
    void close();

    std::string self_ = newNodeId();
    std::string editorId_;
    std::unique_ptr<Sockets> sockets_;
};

} // namespace luxbench
