#include "ui/document/background_solver.h"

#include "core/solver/progressive_solver.h"

namespace luxbench {

BackgroundSolver::BackgroundSolver() : worker_([this](const std::stop_token& quit) { work(quit); }) {}

BackgroundSolver::~BackgroundSolver()
{
    last_.stop.request_stop();
}

void BackgroundSolver::request(std::shared_ptr<const Scene> scene, const Grid& grid)
{
    if (last_.scene && grid == last_.grid && haveSameLights(*scene, *last_.scene)) {
        return;
    }
    last_.stop.request_stop();
    last_ = {std::move(scene), grid, last_.serial + 1, {}};
    const std::scoped_lock lock(mutex_);
    waiting_ = last_;
    wake_.notify_one();
}

void BackgroundSolver::work(const std::stop_token& quit)
{
    ProgressiveSolver passes;
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, quit, [this] { return waiting_.has_value(); });
        const std::optional<Request> request = std::exchange(waiting_, std::nullopt);
        lock.unlock();
        if (!request || quit.stop_requested()) {
            return;
        }
        passes.solve(request->scene, request->grid, request->stop.get_token(),
                     [&](const std::shared_ptr<const LightField>& field, LuxMap map, bool isFinal) {
                         deliver({field, std::move(map)},
                                 isFinal ? std::optional(request->serial) : std::nullopt);
                     });
    }
}

void BackgroundSolver::deliver(Solution solution, std::optional<std::uint64_t> finishedSerial)
{
    QMetaObject::invokeMethod(
        this,
        [this, solution = std::move(solution), finishedSerial] {
            deliveredSerial_ = finishedSerial.value_or(deliveredSerial_);
            Q_EMIT solved(solution);
        },
        Qt::QueuedConnection);
}

} // namespace luxbench
