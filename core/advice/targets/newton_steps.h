#pragma once

#include <Eigen/Core>
#include <Eigen/SparseCore>

#include <vector>

namespace luxbench {

/// Solves (AᵀA + pull I) step = -gradient again and again, for changing rows and columns of one matrix A.
/// Radii leave most of A empty, and then so is the system. The matrix must outlive this.
class NewtonSteps {
public:
    using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;

    NewtonSteps(const Matrix& matrix, double pull);

    /// One number for each of the `free` columns, which must rise. They may not be finite.
    Eigen::VectorXd stepFor(const std::vector<bool>& rows, const std::vector<Eigen::Index>& free,
                            const Eigen::VectorXd& gradient);

private:
    void updateNormalMatrix(const std::vector<bool>& rows);
    [[nodiscard]] Matrix partOf(const std::vector<bool>& rows, const std::vector<Eigen::Index>& free) const;

    const Matrix& matrix_;
    double pull_;
    bool isDense_ = false;
    std::vector<bool> rows_; ///< Those that are in `normal_`.
    Eigen::MatrixXd normal_; ///< The lower half of AᵀA, if that is dense.
};

} // namespace luxbench
