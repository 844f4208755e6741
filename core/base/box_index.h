#pragma once

#include "core/base/geometry.h"

#include <span>
#include <vector>

namespace luxbench {

/// Finds which of many boxes touch a place, without looking at the far ones.
class BoxIndex {
public:
    using Box = Eigen::AlignedBox3d;

    BoxIndex() = default;
    /// An empty box touches nothing.
    explicit BoxIndex(const std::vector<Box>& boxes);

    /// By their places in the list, in rising order.
    [[nodiscard]] std::vector<std::size_t> touching(const Box& place) const;

private:
    /// A branch is followed by all that is in it, up to `end`. So a leaf's `end` is the very next node.
    struct Node {
        Box bounds;
        std::size_t end = 0;
        std::size_t item = 0;
    };

    void addBranch(const std::vector<Box>& boxes, std::span<std::size_t> items);

    std::vector<Node> nodes_;
};

Eigen::AlignedBox3d boxAround(const Vec3& centre, double radiusCm);

} // namespace luxbench
