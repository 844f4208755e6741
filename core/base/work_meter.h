#pragma once

#include <atomic>
#include <cstddef>
#include <optional>

namespace luxbench {

/// How far one thread's work has come, for another thread to show. The work needs no handle to it: its long
/// loops are Steps, and they find the meter that watches their thread.
class WorkMeter {
public:
    /// While it lives, the steps of this thread show on the meter.
    class Watch {
    public:
        explicit Watch(WorkMeter& meter);
        ~Watch();
        Watch(const Watch&) = delete;
        Watch(Watch&&) = delete;
        Watch& operator=(const Watch&) = delete;
        Watch& operator=(Watch&&) = delete;

    private:
        WorkMeter* outer_;
    };

    /// A loop of `count` parts. A step within another does not show.
    class Step {
    public:
        explicit Step(std::size_t count);
        ~Step();
        Step(const Step&) = delete;
        Step(Step&&) = delete;
        Step& operator=(const Step&) = delete;
        Step& operator=(Step&&) = delete;

        /// From any thread.
        void advance() const;

    private:
        WorkMeter* meter_;
    };

    /// For the one thread that shows it: the share of a step that was under way at the last look too. Short
    /// steps would only flicker.
    std::optional<double> lookForLongStep();

private:
    std::atomic<std::size_t> step_ = 0;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<std::size_t> count_ = 0;
    std::size_t stepLastSeen_ = 0;
};

} // namespace luxbench
