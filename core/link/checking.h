#pragma once

#include "core/link/cards.h"
#include "core/link/pulling.h"

namespace luxbench {

/// Something that only a real editor can settle. In English, as it is sent to us.
struct EditorAnswer {
    std::string key;
    std::string question;
    std::string answer;
};

struct EditorCheck {
    std::string engine;
    std::vector<CheckCard> cards;
    bool isCalibrated = false; ///< Otherwise no card has the editor's figure.
    std::vector<EditorAnswer> answers;
    Messages notes;

    [[nodiscard]] bool agrees() const;
    [[nodiscard]] Message verdict() const;
    /// Plain English text, with no path or user name.
    [[nodiscard]] std::string report() const;
};

/// Compares direct light on cards in the editor's level as it is now, and leaves that as it was. Only the
/// meters of `ours` are used.
Result<EditorCheck> checkEditor(EditorSession& session, const Scene& ours, const OpenRequest& request,
                                const Patience& patience);

/// The same, and the answers about discovery, the export and a second client. That one may end the session.
Result<EditorCheck> selfTest(EditorSession& session, const Scene& ours, const OpenRequest& request,
                             const Patience& patience);

} // namespace luxbench
