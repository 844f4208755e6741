#include "core/project/file_counter.h"

#include "core/solver/parallel.h"

namespace luxbench {

void FileCounter::expect(std::size_t count)
{
    const std::scoped_lock lock(mutex_);
    total_ += count;
}

void FileCounter::advance()
{
    const std::scoped_lock lock(mutex_);
    isCancelled_ = isCancelled_ || (progress_ && !progress_(++done_, total_));
}

void FileCounter::readEach(std::size_t count, const std::function<void(std::size_t)>& read)
{
    expect(count);
    forEachIndex(count, 0, [&](std::size_t index) {
        if (!isCancelled_) {
            read(index);
            advance();
        }
    });
}

} // namespace luxbench
