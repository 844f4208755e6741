#include "core/base/box_index.h"

#include <algorithm>

namespace luxbench {

BoxIndex::BoxIndex(const std::vector<Box>& boxes)
{
    std::vector<std::size_t> items;
    for (std::size_t item = 0; item < boxes.size(); ++item) {
        if (!boxes[item].isEmpty()) {
            items.push_back(item);
        }
    }
    if (!items.empty()) {
        addBranch(boxes, items);
    }
}

void BoxIndex::addBranch(const std::vector<Box>& boxes, std::span<std::size_t> items)
{
    const std::size_t own = nodes_.size();
    nodes_.push_back({Box(), 0, items.front()});
    Box centres;
    for (const std::size_t item : items) {
        nodes_[own].bounds.extend(boxes[item]);
        centres.extend(boxes[item].center());
    }
    if (items.size() > 1) {
        Eigen::Index axis = 0;
        centres.sizes().maxCoeff(&axis);
        const std::size_t half = items.size() / 2;
        std::ranges::nth_element(
            items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
            [&](std::size_t item) { return boxes[item].min()[axis] + boxes[item].max()[axis]; });
        addBranch(boxes, items.first(half));
        addBranch(boxes, items.subspan(half));
    }
    nodes_[own].end = nodes_.size();
}

std::vector<std::size_t> BoxIndex::touching(const Box& place) const
{
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < nodes_.size();) {
        const Node& node = nodes_[at];
        const bool touches = node.bounds.intersects(place);
        if (touches && node.end == at + 1) {
            found.push_back(node.item);
        }
        at = touches ? at + 1 : node.end;
    }
    std::ranges::sort(found);
    return found;
}

Eigen::AlignedBox3d boxAround(const Vec3& centre, double radiusCm)
{
    return {centre - Vec3::Constant(radiusCm), centre + Vec3::Constant(radiusCm)};
}

} // namespace luxbench
