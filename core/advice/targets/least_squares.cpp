#include "core/advice/targets/least_squares.h"

#include "core/advice/targets/newton_steps.h"

#include <algorithm>
#include <cmath>

// An active-set Newton method on a convex function made of quadratic pieces. Every step lowers it, and a
// step that is projected onto the bounds may fix many variables at once, so few factorisations are needed.
namespace luxbench {
namespace {

using Eigen::Index;
using Eigen::VectorXd;
using Columns = std::vector<Index>;

class Descent {
public:
    /// `pull` draws x towards where it is now, which settles what the rows leave open.
    Descent(const BoundedSystem& system, const VectorXd& start, double pull)
        : system_(system), anchor_(start), x_(start), pull_(pull), steps_(system.matrix, pull)
    {
    }

    VectorXd run(const std::stop_token& stop)
    {
        const Index mostSteps = 100 + 10 * x_.size();
        bool isFaceDone = true;
        for (Index step = 0; step < mostSteps && !stop.stop_requested(); ++step) {
            const VectorXd violations = violationsAt(x_);
            const VectorXd gradient = system_.matrix.transpose() * violations + pull_ * (x_ - anchor_);
            const Columns free = freeVariables(gradient, isFaceDone);
            const bool releasesOne = std::ranges::any_of(free, [this](Index at) { return isAtBound(at); });
            if (isFaceDone && step > 0 && !releasesOne) {
                break;
            }
            const std::vector<bool> rows = rowsThatCount(violations);
            const VectorXd direction = newtonDirection(rows, free, gradient);
            const double before = costAt(x_);
            const bool isWholeStep = moveAlong(direction);
            const bool hasStalled = before - costAt(x_) <= 1e-13 * before && !hasNewBound(free, direction);
            if (isFaceDone && hasStalled) {
                break;
            }
            isFaceDone = hasStalled || (isWholeStep && rows == rowsThatCount(violationsAt(x_)));
        }
        return x_;
    }

    [[nodiscard]] VectorXd violationsAt(const VectorXd& x) const
    {
        return violationsOf(system_.matrix * x - system_.wanted);
    }

private:
    [[nodiscard]] VectorXd violationsOf(VectorXd excess) const
    {
        std::ranges::transform(system_.relations, excess, excess.begin(), violationOf);
        return excess;
    }

    [[nodiscard]] double costAt(const VectorXd& x) const
    {
        return violationsAt(x).squaredNorm() + pull_ * (x - anchor_).squaredNorm();
    }

    [[nodiscard]] bool isAtBound(Index at) const { return x_[at] <= 0.0 || x_[at] >= system_.most[at]; }

    [[nodiscard]] bool hasNewBound(const Columns& free, const VectorXd& direction) const
    {
        return std::ranges::any_of(free, [&](Index at) { return direction[at] != 0.0 && isAtBound(at); });
    }

    [[nodiscard]] Columns freeVariables(const VectorXd& gradient, bool mayRelease) const
    {
        Columns free;
        for (Index at = 0; at < x_.size(); ++at) {
            const bool wantsIn =
                gradient[at] < 0.0 ? x_[at] < system_.most[at] : gradient[at] > 0.0 && x_[at] > 0.0;
            if (!isAtBound(at) || (mayRelease && wantsIn)) {
                free.push_back(at);
            }
        }
        return free;
    }

    [[nodiscard]] std::vector<bool> rowsThatCount(const VectorXd& violations) const
    {
        std::vector<bool> rows(system_.relations.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] = system_.relations[row] == TargetRelation::EqualTo ||
                        violations[static_cast<Index>(row)] != 0.0;
        }
        return rows;
    }

    /// With no part that would leave the bounds at once; dropping those only makes it steeper.
    VectorXd newtonDirection(const std::vector<bool>& rows, const Columns& free, const VectorXd& gradient)
    {
        const VectorXd step = steps_.stepFor(rows, free, gradient);
        VectorXd direction = VectorXd::Zero(x_.size());
        if (step.allFinite()) {
            direction(free) = step;
        }
        isDirectionWhole_ = true;
        for (const Index at : free) {
            if (roomAlong(direction, at) <= 0.0) {
                direction[at] = 0.0;
                isDirectionWhole_ = false;
            }
        }
        return direction;
    }

    /// How many times `direction` this variable can move before it meets a bound.
    [[nodiscard]] double roomAlong(const VectorXd& direction, Index at) const
    {
        return direction[at] == 0.0
                   ? HUGE_VAL
                   : ((direction[at] < 0.0 ? 0.0 : system_.most[at]) - x_[at]) / direction[at];
    }

    [[nodiscard]] VectorXd movedBy(const VectorXd& direction, double length) const
    {
        VectorXd moved = x_ + length * direction;
        for (Index at = 0; at < moved.size(); ++at) {
            if (roomAlong(direction, at) <= length) {
                moved[at] = direction[at] < 0.0 ? 0.0 : system_.most[at];
            }
        }
        return moved;
    }

    /// Where the cost is least within `longest`; never short of it, so that a row that stops it counts next
    /// time.
    [[nodiscard]] double bestLength(const VectorXd& direction, double longest) const
    {
        const VectorXd excess = system_.matrix * x_ - system_.wanted;
        const VectorXd change = system_.matrix * direction;
        const auto slopeAt = [&](double length) {
            return violationsOf(excess + length * change).dot(change) +
                   pull_ * (x_ + length * direction - anchor_).dot(direction);
        };
        if (slopeAt(longest) <= -1e-9 * slopeAt(0.0)) {
            return longest;
        }
        double low = 0.0;
        double high = longest;
        for (int step = 0; step < 200 && high - low > 1e-6 * high; ++step) {
            const double middle = (low + high) / 2.0;
            (slopeAt(middle) < 0.0 ? low : high) = middle;
        }
        return high;
    }

    /// True if it went the whole Newton step and met no bound.
    bool moveAlong(const VectorXd& direction)
    {
        double room = HUGE_VAL;
        for (Index at = 0; at < x_.size(); ++at) {
            room = std::min(room, roomAlong(direction, at));
        }
        const double length = bestLength(direction, std::min(room, 1.0));
        VectorXd best = movedBy(direction, length);
        double leastCost = costAt(best);
        for (int halvings = 0; halvings < 12 && std::exp2(-halvings) > room; ++halvings) {
            VectorXd projected = movedBy(direction, std::exp2(-halvings));
            if (const double cost = costAt(projected); cost < leastCost) {
                best = std::move(projected);
                leastCost = cost;
            }
        }
        x_ = std::move(best);
        return isDirectionWhole_ && room > 1.0 && length == 1.0;
    }

    const BoundedSystem& system_;
    VectorXd anchor_;
    VectorXd x_;
    double pull_;
    NewtonSteps steps_;
    bool isDirectionWhole_ = true;
};

} // namespace

double violationOf(TargetRelation relation, double excess)
{
    switch (relation) {
    case TargetRelation::EqualTo:
        return excess;
    case TargetRelation::AtLeast:
        return std::min(excess, 0.0);
    case TargetRelation::AtMost:
        return std::max(excess, 0.0);
    default:
        return 0.0;
    }
}

Eigen::VectorXd solveLeastSquares(const BoundedSystem& system, const std::stop_token& stop)
{
    VectorXd x = system.start;
    if (system.matrix.nonZeros() == 0) {
        return x;
    }
    // A pull holds back the variables whose columns are as weak as it is, so a weaker one goes on from there.
    for (const double pull : {1e-8, 1e-14, 1e-20}) {
        Descent descent(system, x, pull);
        x = descent.run(stop);
        const VectorXd violations = descent.violationsAt(x);
        const bool hasWeakColumn = [&] {
            const VectorXd strengths =
                system.matrix.cwiseAbs2().transpose() * VectorXd::Ones(violations.size());
            return (strengths.array() > 0.0 && strengths.array() < 1e5 * pull).any();
        }();
        if (violations.lpNorm<Eigen::Infinity>() < 1e-6 || !hasWeakColumn) {
            break;
        }
    }
    return x;
}

} // namespace luxbench
