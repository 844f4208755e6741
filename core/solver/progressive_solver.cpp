#include "core/solver/progressive_solver.h"

#include "core/solver/gather/gather.h"

#include <chrono>

namespace luxbench {

void ProgressiveSolver::solve(std::shared_ptr<const Scene> scene, const Grid& grid,
                              const std::stop_token& stop, const TakePass& take)
{
    field_.update(std::move(scene));
    const std::shared_ptr<const LightField>& field = field_.field();
    const bool isSampled = needsSampling(*field);
    const Grid preview = previewOf(grid, *field);

    // Where the fine map keeps up, a coarse one between its passes would only flicker.
    const bool startsFine =
        (preview == grid && !field->geometry) || (isFineQuick_ && fine_.canFollow(*field, grid));
    if (startsFine) {
        updateFine(grid, {});
    } else {
        coarse_.update(field, preview);
    }
    const LuxMap& first = (startsFine ? fine_ : coarse_).direct();
    take(field, isSampled ? withRoughGatheredLight(*field, first) : first, startsFine && !isSampled);
    if (!startsFine && !updateFine(grid, stop)) {
        return;
    }
    if (!isSampled) {
        if (!startsFine) {
            take(field, fine_.direct(), true);
        }
        return;
    }
    for (const double effort : {0.05, 1.0}) {
        if (stop.stop_requested()) {
            return;
        }
        if (std::optional<LuxMap> map =
                withGatheredLight(*field, fine_.direct(), {.stop = stop, .effort = effort})) {
            take(field, std::move(*map), effort == 1.0);
        }
    }
}

bool ProgressiveSolver::updateFine(const Grid& grid, const std::stop_token& stop)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds halfAFrame(8);
    const Clock::time_point start = Clock::now();
    const bool isDone = fine_.update(field_.field(), grid, {.stop = stop});
    isFineQuick_ = isDone && Clock::now() - start < halfAFrame;
    return isDone;
}

} // namespace luxbench
