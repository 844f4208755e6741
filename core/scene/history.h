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
    /// The oldest steps go once the steps before the present one take more than this. One always stays.
    static constexpr std::size_t maxUndoBytes = 400'000'000;

    struct Step {
        std::shared_ptr<const Scene> scene;
        ActorIds selection;
        std::string label; ///< Of the edit that led here.
        Gesture gesture = noGesture;
        std::size_t undoBytes = 0; ///< What it costs to keep the step before this one.
    };

    explicit History(Scene first = {});

    [[nodiscard]] const Step& current() const { return steps_[position_]; }
    /// Each is null where there is nothing to undo or redo.
    [[nodiscard]] const std::string* undoLabel() const;
    [[nodiscard]] const std::string* redoLabel() const;

    /// Over all steps, the undone ones too: an id must not come back as another actor.
    [[nodiscard]] ActorId lastId() const { return lastId_; }

    /// False, with nothing recorded, if the scene did not change.
    bool record(Scene scene, std::string label, Gesture gesture = noGesture);
    /// A selection is not a step of its own, but undo brings it back.
    void select(ActorIds selection);
    void undo();
    void redo();

private:
    void forgetOldest();

    std::deque<Step> steps_;
    ActorId lastId_ = 0;
    std::size_t position_ = 0;
};

} // namespace luxbench
