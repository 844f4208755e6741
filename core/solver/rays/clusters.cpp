#include "core/solver/rays/clusters.h"

#include <algorithm>

namespace luxbench {

std::vector<Indices> clustersOf(Indices members, const std::function<Vec3(std::size_t)>& positionOf,
                                std::size_t mostMembers, Centimetres mostSpan)
{
    std::vector<Indices> clusters;
    std::vector<Indices> waiting;
    if (!members.empty()) {
        waiting.push_back(std::move(members));
    }
    while (!waiting.empty()) {
        Indices part = std::move(waiting.back());
        waiting.pop_back();
        Eigen::AlignedBox3d bounds;
        for (const std::size_t member : part) {
            bounds.extend(positionOf(member));
        }
        Eigen::Index axis = 0;
        const double span = bounds.sizes().maxCoeff(&axis);
        if (part.size() == 1 || (part.size() <= mostMembers && span <= mostSpan.value())) {
            clusters.push_back(std::move(part));
            continue;
        }
        const auto middle = part.begin() + std::ssize(part) / 2;
        std::ranges::nth_element(part, middle, {},
                                 [&](std::size_t member) { return positionOf(member)[axis]; });
        waiting.emplace_back(middle, part.end());
        waiting.emplace_back(part.begin(), middle);
    }
    return clusters;
}

} // namespace luxbench
