#include "core/scene/history.h"

#include "core/scene/backdrop/lifting.h"
#include "core/scene/scene_memory.h"

#include <utility>

namespace luxbench {

History::History(Scene first) : lastId_(lastIdOf(first))
{
    steps_.push_back({.scene = std::make_shared<const Scene>(std::move(first))});
}

const std::string* History::undoLabel() const
{
    return position_ > 0 ? &current().label : nullptr;
}

const std::string* History::redoLabel() const
{
    return position_ + 1 < steps_.size() ? &steps_[position_ + 1].label : nullptr;
}

bool History::record(Scene scene, std::string label, Gesture gesture)
{
    if (scene == *current().scene) {
        return false;
    }
    lastId_ = std::max(lastId_, lastIdOf(scene));
    Step step{std::make_shared<const Scene>(std::move(scene)), {}, std::move(label), gesture};
    ActorIds selection = current().selection;
    const bool continuesGesture = gesture != noGesture && gesture == current().gesture && position_ > 0;
    steps_.resize(continuesGesture ? position_ : position_ + 1);
    step.undoBytes = bytesOnlyIn(*steps_.back().scene, *step.scene);
    steps_.push_back(std::move(step));
    forgetOldest();
    position_ = steps_.size() - 1;
    select(std::move(selection));
    return true;
}

void History::forgetOldest()
{
    std::size_t bytes = 0;
    for (const Step& step : steps_) {
        bytes += step.undoBytes;
    }
    while (steps_.size() > mostSteps + 1 || (steps_.size() > 2 && bytes > maxUndoBytes)) {
        steps_.pop_front();
        bytes -= std::exchange(steps_.front().undoBytes, 0);
    }
}

void History::select(ActorIds selection)
{
    std::erase_if(selection, [this](ActorId id) { return findLabel(*current().scene, id) == nullptr; });
    steps_[position_].selection = std::move(selection);
}

void History::undo()
{
    if (undoLabel() != nullptr) {
        --position_;
    }
}

void History::redo()
{
    if (redoLabel() != nullptr) {
        ++position_;
    }
}

} // namespace luxbench
