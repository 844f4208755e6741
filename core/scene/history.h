#pragma once

#include "core/scene/scene.h"

#include <deque>
#include <memory>

namespace luxbench {

/// Undo as a list of snapshots.
class History {
public:
    /// Edits in a row with the same gesture, such as the moves of one drag, are one step.
    using Gesture = std::uint64_t;
    static constexpr Gesture noGesture = 0;
    static constexpr std::size_t mostSteps = 500;

    struct Step {
        std::shared_ptr<const Scene> scene;
        ActorIds selection;
        std::string label; ///< Of the edit that led here.
        Gesture gesture = noGesture;
    };

    explicit History(Scene first = {});

    [[nodiscard]] const Step& current() const { return steps_[position_]; }
    /// Each is null where there is nothing to undo or redo.
    [[nodiscard]] const std::string* undoLabel() const;
    [[nodiscard]] const std::string* redoLabel() const;

    /// False, with nothing recorded, if the scene did not change.
    bool record(Scene scene, std::string label, Gesture gesture = noGesture);
    /// A selection is not a step of its own, but undo brings it back.
    void select(ActorIds selection);
    void undo();
    void redo();

private:
    std::deque<Step> steps_;
    std::size_t position_ = 0;
};

} // namespace luxbench
