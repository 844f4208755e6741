#include "core/scene/history.h"

namespace luxbench {

History::History(Scene first)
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
    Step step{std::make_shared<const Scene>(std::move(scene)), {}, std::move(label), gesture};
    ActorIds selection = current().selection;
    const bool continuesGesture = gesture != noGesture && gesture == current().gesture && position_ > 0;
    steps_.resize(continuesGesture ? position_ : position_ + 1);
    steps_.push_back(std::move(step));
    if (steps_.size() > mostSteps + 1) {
        steps_.pop_front();
    }
    position_ = steps_.size() - 1;
    select(std::move(selection));
    return true;
}

void History::select(ActorIds selection)
{
    std::erase_if(selection, [this](ActorId id) { return current().scene->find(id) == nullptr; });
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
