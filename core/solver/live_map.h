#pragma once

#include "core/solver/solve.h"

namespace luxbench {

/// A scene and its field, kept up to date through edits.
class LiveField {
public:
    /// Where only lights were edited, it looks at nothing else again.
    void update(std::shared_ptr<const Scene> scene);

    [[nodiscard]] const std::shared_ptr<const LightField>& field() const { return field_; }

private:
    std::shared_ptr<const Scene> scene_;
    std::shared_ptr<const LightField> field_;
};

/// The direct light on a grid, kept up to date through edits. When a few lights change, it takes their old
/// light away and adds their new, and solves no other.
class LiveMap {
public:
    explicit LiveMap(double effort = 1.0) : effort_(effort) {}

    /// False if it was stopped, which leaves it as it was. `options.effort` is not used.
    bool update(std::shared_ptr<const LightField> field, const Grid& grid, SolveOptions options = {});

    /// Whether an update to these would solve only the lights that changed.
    [[nodiscard]] bool canFollow(const LightField& field, const Grid& grid) const;

    [[nodiscard]] const LuxMap& direct() const { return direct_; }
    /// How many lights the last update solved, old places included.
    [[nodiscard]] std::size_t solvedCount() const { return solvedCount_; }

private:
    bool replace(const LightField& field, std::span<const Emitter> beforeAndAfter,
                 const SolveOptions& options);

    double effort_;
    std::shared_ptr<const LightField> field_;
    LuxMap direct_;
    std::size_t solvedCount_ = 0;
};

} // namespace luxbench
