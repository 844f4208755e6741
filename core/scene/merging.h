#pragma once

#include "core/scene/change_set.h"

namespace luxbench {

/// Whether one could be the other after a trip through the editor and its text.
bool isSameOnceRounded(const Value& a, const Value& b);

/// Takes into a value the change from `before` to `after`, and counts where it was changed otherwise.
class Merger {
public:
    explicit Merger(OnConflict choice) : choice_(choice) {}

    /// Value by value. All three must be of one kind.
    void mergeActor(Actor& actor, const Actor& before, const Actor& after);
    /// All that a scene holds beside its actors.
    void mergeSettings(Scene& scene, const Scene& before, const Scene& after);

    /// Whether `current` should become `after`.
    template <class T>
    bool takes(const T& current, const T& before, const T& after)
    {
        return before != after && current != after && (current == before || takesInConflict());
    }
    bool takesInConflict();
    [[nodiscard]] std::size_t conflictCount() const { return conflictCount_; }

private:
    template <class T>
    void merge(T& current, const T& before, const T& after)
    {
        if (takes(current, before, after)) {
            current = after;
        }
    }
    void mergeProperties(Actor& actor, const Actor& before, const Actor& after);

    OnConflict choice_;
    std::size_t conflictCount_ = 0;
};

} // namespace luxbench
