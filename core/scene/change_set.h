#pragma once

#include "core/scene/changes.h"

#include <optional>

namespace luxbench {

/// What an edit does to one actor. An actor that is added has no `before`, and one that is removed no
/// `after`.
struct ActorChange {
    std::optional<Actor> before;
    std::optional<Actor> after;
};

/// A value that was changed both in a change set and in the scene that it is applied to is a conflict.
enum class OnConflict { KeepScene, TakeChange };

/// The values that an edit changes, with before and after: a proposal, a fix, a migration, what the script
/// sends or what a reload brings. It holds nothing else, so it can be applied to a scene that has moved on.
class ChangeSet {
public:
    ChangeSet() = default;
    /// The scenes must share their ids.
    ChangeSet(const Scene& before, const Scene& after);
    /// With rows that say more than the values do, such as what happens to the picture.
    ChangeSet(const Scene& before, const Scene& after, std::vector<Change> rows);
    /// Rows alone, with nothing to apply: for two scenes that do not share their ids.
    explicit ChangeSet(std::vector<Change> rows) : rows_(std::move(rows)) {}

    /// Whether applying it would do nothing.
    [[nodiscard]] bool isEmpty() const { return actors_.empty() && !settings_; }
    [[nodiscard]] const std::vector<Change>& rows() const { return rows_; }
    [[nodiscard]] const std::vector<ActorChange>& actors() const { return actors_; }

    /// Returns the number of conflicts. An intensity and its unit count as one value.
    std::size_t applyTo(Scene& scene, OnConflict choice = OnConflict::KeepScene) const;
    /// Whether the scene still has every value that this replaces, so that it would go in whole.
    [[nodiscard]] bool fits(const Scene& scene) const;

private:
    std::vector<ActorChange> actors_;
    std::optional<std::pair<Scene, Scene>> settings_; ///< Before and after, with no actors.
    std::vector<Change> rows_;
    ActorId lastIdBefore_ = 0; ///< An added actor with no higher an id is one that comes back.
};

/// The scene with each actor as it was read from the editor, and without those that were made here.
Scene sceneAsRead(Scene scene);

/// From the actors as they were read to what they are now. One that was made here is added.
ChangeSet changesSinceRead(const Scene& scene);

} // namespace luxbench
