#pragma once

#include "core/solver/solve.h"
#include "ui/document/job.h"

namespace luxbench {

class ProgressiveSolver;

struct Solution {
    std::shared_ptr<const LightField> field;
    LuxMap map;
};

/// Solves a grid off the window's thread, coarse first and then fine. The newest request wins, but a
/// coarse pass always finishes, so a drag keeps showing fresh results.
class BackgroundSolver : public QObject {
    Q_OBJECT

public:
    BackgroundSolver();
    ~BackgroundSolver() override;
    Q_DISABLE_COPY_MOVE(BackgroundSolver)

    /// Does nothing if neither the lights nor the grid differ from the last request.
    void request(std::shared_ptr<const Scene> scene, const Grid& grid);
    /// Whether the last request's finest pass has been delivered.
    [[nodiscard]] bool isSettled() const { return job_.isSettled(); }

Q_SIGNALS:
    void solved(const luxbench::Solution& solution);

private:
    std::shared_ptr<const Scene> scene_;
    Grid grid_;
    std::unique_ptr<ProgressiveSolver> passes_; ///< Only the job's work touches it.
    Job job_{nullptr, Job::Mode::Follow};
};

} // namespace luxbench
