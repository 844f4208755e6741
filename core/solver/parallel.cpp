#include "core/solver/parallel.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace luxbench {

void forEachIndex(std::size_t count, int threads, const std::function<void(std::size_t)>& body)
{
    if (threads == 1 || count <= 1) {
        for (std::size_t index = 0; index < count; ++index) {
            body(index);
        }
        return;
    }
    const int cores = tbb::info::default_concurrency();
    tbb::task_arena(threads > 0 ? std::min(threads, cores) : cores).execute([&] {
        tbb::parallel_for(std::size_t{0}, count, body);
    });
}

} // namespace luxbench
