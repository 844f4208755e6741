#pragma once

#include <memory>

namespace luxbench {

/// An optional, immutable value that copies as a pointer and compares by content, so snapshots stay cheap.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : pointer_(std::make_shared<const T>(std::move(value))) {}

    explicit Shared(std::shared_ptr<const T> pointer) : pointer_(std::move(pointer)) {}

    explicit operator bool() const { return pointer_ != nullptr; }
    const T& operator*() const { return *pointer_; }
    const T* operator->() const { return pointer_.get(); }
    /// The same for every copy; null if there is no value.
    [[nodiscard]] const T* get() const { return pointer_.get(); }

    /// Expires with the last copy.
    [[nodiscard]] std::weak_ptr<const T> watcher() const { return pointer_; }

    bool operator==(const Shared& other) const
    {
        return pointer_ == other.pointer_ || (pointer_ && other.pointer_ && *pointer_ == *other.pointer_);
    }

private:
    std::shared_ptr<const T> pointer_;
};

} // namespace luxbench
