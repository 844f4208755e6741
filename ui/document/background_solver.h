#pragma once

#include "core/solver/solve.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace luxbench {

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
    [[nodiscard]] bool isSettled() const { return deliveredSerial_ == last_.serial; }

Q_SIGNALS:
    void solved(const luxbench::Solution& solution);

private:
    struct Request {
        std::shared_ptr<const Scene> scene;
        Grid grid;
        std::uint64_t serial = 0;
        std::stop_source stop;
    };

    void work(const std::stop_token& quit);
    void deliver(Solution solution, std::optional<std::uint64_t> finishedSerial);

    Request last_;
    std::uint64_t deliveredSerial_ = 0;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Request> waiting_;
    std::jthread worker_; // Last, so that it is joined before the rest goes.
};

} // namespace luxbench
