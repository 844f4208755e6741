#include "core/solver/parallel.h"

#include "core/base/work_meter.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace luxbench {

void forEachIndex(std::size_t count, int threads, const std::function<void(std::size_t)>& body)
{
    if (count == 1) {
        body(0);
        return;
    }
    const WorkMeter::Step step(count);
    const auto take = [&](std::size_t index) {
        body(index);
        step.advance();
    };
    if (threads == 1 || count == 0) {
        for (std::size_t index = 0; index < count; ++index) {
            take(index);
        }
        return;
    }
    const int cores = tbb::info::default_concurrency();
    tbb::task_arena(threads > 0 ? std::min(threads, cores) : cores).execute([&] {
        tbb::parallel_for(std::size_t{0}, count, take);
    });
}

} // namespace luxbench
