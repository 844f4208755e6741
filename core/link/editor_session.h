#pragma once

#include "core/link/remote_editor.h"

namespace luxbench {

/// Our module in a running editor. A command only names a request, and all else passes in the files of a
/// private folder, so no text of the user's is ever run. Use it on one thread at a time.
class EditorSession {
public:
    static Result<std::shared_ptr<EditorSession>> open(const LinkAddress& address, const EditorInfo& editor,
                                                       const Patience& patience);
    EditorSession(LinkAddress address, EditorInfo editor);
    ~EditorSession();
    EditorSession(const EditorSession&) = delete;
    EditorSession& operator=(const EditorSession&) = delete;

    /// Runs a function of editor_calls.py on a Python literal, once. Returns its reply, as JSON.
    Result<std::string> call(std::string_view function, const std::string& argument,
                             const Patience& patience);
    /// After a call that failed: whether the editor had taken the request. If not, it never will.
    [[nodiscard]] bool hadBegun() const { return hadBegun_; }
    /// Reads and removes a file that the last call wrote beside its reply.
    Result<std::string> takeFile(const std::string& suffix, std::size_t maxBytes);

    [[nodiscard]] bool isOpen() const { return remote_ && remote_->isOpen(); }
    [[nodiscard]] const EditorInfo& editor() const { return editor_; }
    [[nodiscard]] const LinkAddress& address() const { return address_; }

private:
    Result<void> load(const Patience& patience);
    [[nodiscard]] std::string pathOf(const std::string& suffix) const;

    LinkAddress address_;
    EditorInfo editor_;
    std::unique_ptr<RemoteEditor> remote_;
    std::string folder_;
    std::string module_;
    std::uint64_t callCount_ = 0;
    bool hadBegun_ = false;
};

} // namespace luxbench
