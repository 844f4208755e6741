#pragma once

#include "core/scene/meter.h"

#include <Eigen/SparseCore>

#include <stop_token>

namespace luxbench {

/// Rows of `matrix` x that should equal, reach or stay under `wanted`, with each x from 0 to `most`.
struct BoundedSystem {
    Eigen::SparseMatrix<double, Eigen::RowMajor> matrix;
    Eigen::VectorXd wanted;
    std::vector<TargetRelation> relations; ///< A row with None does not count.
    Eigen::VectorXd start;
    Eigen::VectorXd most;
};

/// The part of `excess`, a reading less its target, that the relation does not allow.
double violationOf(TargetRelation relation, double excess);

/// The x with the least sum of squared violations, and of those the nearest to `start`. Rows should be
/// scaled so that a violation of 1 is large.
Eigen::VectorXd solveLeastSquares(const BoundedSystem& system, const std::stop_token& stop = {});

} // namespace luxbench
