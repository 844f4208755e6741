#pragma once

#include "core/metering/perspective.h"
#include "core/scene/properties/property.h"

#include <map>
#include <set>

// What editor_calls.py answers. Any program could have written it, so each reader checks all of it.
namespace luxbench {

/// An actor in the editor: its level's package, and its name.
using EditorName = std::pair<std::string, std::string>;

/// Why the editor did nothing; empty if it did what was asked.
Result<std::string> readRefusal(std::string_view reply);

struct WatchReply {
    std::string level; ///< Empty while a game is running.
    std::set<EditorName> selection;
    std::optional<View> view;
};

Result<WatchReply> readWatchReply(std::string_view reply);

using LiveValues = std::vector<std::pair<const Property*, Value>>;

struct PullReply {
    std::string level;
    std::set<EditorName> actors; ///< Those that are loaded, or selected.
    /// By actor and component, with their places in the world.
    std::map<std::pair<EditorName, std::string>, LiveValues> lights;
};

/// The values that the editor is to give of each light, as a Python dict.
std::string lightValuesRequest();
Result<PullReply> readPullReply(std::string_view reply);

enum class PushState {
    Held,
    Conflict, ///< Changed in the editor meanwhile, and left alone.
    Refused,  ///< It did not hold, and is as it was.
    Stuck     ///< It did not hold, and would not go back.
};

std::string_view keyOf(PushState state);

struct PushAnswer {
    PushState state = PushState::Refused;
    std::string problem;
    EditorName actor; ///< Of one that held.
};

Result<std::vector<PushAnswer>> readPushReply(std::string_view reply, std::size_t changeCount);

struct CaptureReply {
    std::vector<std::optional<Rgb>> pixels; ///< Empty for one that is not finite.
    bool leftActors = false;
    bool wasDirty = false;
    bool madeDirty = false;
};

Result<CaptureReply> readCaptureReply(std::string_view reply, std::size_t shotCount);

/// Empty unless it is a small EXR picture, with a finite pixel there.
std::optional<Rgb> middleOfExr(std::string_view bytes);

} // namespace luxbench
