#include "ui/document/background_solver.h"

#include "core/solver/progressive_solver.h"

namespace luxbench {

BackgroundSolver::BackgroundSolver() : passes_(std::make_unique<ProgressiveSolver>())
{
    job_.showWhenSlow(tr("Working out the lux"), [this] { scene_ = nullptr; });
}

BackgroundSolver::~BackgroundSolver() = default;

void BackgroundSolver::request(std::shared_ptr<const Scene> scene, const Grid& grid)
{
    if (scene_ && grid == grid_ && haveSameLights(*scene, *scene_)) {
        return;
    }
    scene_ = std::move(scene);
    grid_ = grid;
    job_.start([this, scene = scene_, grid](const std::stop_token& stop, const Job::Post& post) {
        passes_->solve(
            scene, grid, stop, [&](const std::shared_ptr<const LightField>& field, LuxMap map, bool) {
                post([this, solution = Solution{field, std::move(map)}] { Q_EMIT solved(solution); });
            });
    });
}

} // namespace luxbench
