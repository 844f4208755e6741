#pragma once

#include "core/base/message.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace luxbench {

/// Told how many files are read, of those known so far. Returning false cancels. It is called by one thread
/// at a time, but not always the same.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

/// Counts the files of one reading, for its Progress.
class FileCounter {
public:
    explicit FileCounter(Progress progress) : progress_(std::move(progress)) {}

    void expect(std::size_t count);
    void advance();
    /// Calls `read` for each index on every core, until it is cancelled.
    void readEach(std::size_t count, const std::function<void(std::size_t)>& read);

    [[nodiscard]] bool isCancelled() const { return isCancelled_; }
    static Message cancellation() { return translatable("core", "reading was cancelled"); }

private:
    Progress progress_;
    std::mutex mutex_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
    std::atomic<bool> isCancelled_ = false;
};

} // namespace luxbench
