#include "core/advice/targets/newton_steps.h"

#include <Eigen/Cholesky>
#include <Eigen/SparseCholesky>

#include <algorithm>
#include <functional>
#include <span>

namespace luxbench {

NewtonSteps::NewtonSteps(const Matrix& matrix, double pull) : matrix_(matrix), pull_(pull)
{
    // A row joins each of its columns to all the others.
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        isDense_ = isDense_ || 4 * matrix.row(row).nonZeros() > matrix.cols();
    }
}

Eigen::VectorXd NewtonSteps::stepFor(const std::vector<bool>& rows, const std::vector<Eigen::Index>& free,
                                     const Eigen::VectorXd& gradient)
{
    constexpr double againstRounding = 1.0 + 1e-13;
    const Eigen::VectorXd downhill = -gradient(free);
    if (free.empty()) {
        return {};
    }
    if (isDense_) {
        updateNormalMatrix(rows);
        Eigen::MatrixXd curvature = normal_(free, free);
        curvature.diagonal().array() = curvature.diagonal().array() * againstRounding + pull_;
        return Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(curvature).solve(downhill);
    }
    const Matrix part = partOf(rows, free);
    Eigen::SparseMatrix<double> identity(part.cols(), part.cols());
    identity.setIdentity();
    // With every diagonal entry there, which the shift needs.
    const Eigen::SparseMatrix<double> curvature =
        Eigen::SparseMatrix<double>(part.transpose() * part) + pull_ * identity;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> factors;
    factors.setShift(0.0, againstRounding).compute(curvature);
    return factors.info() == Eigen::Success ? Eigen::VectorXd(factors.solve(downhill))
                                            : Eigen::VectorXd(Eigen::VectorXd::Zero(downhill.size()));
}

NewtonSteps::Matrix NewtonSteps::partOf(const std::vector<bool>& rows,
                                        const std::vector<Eigen::Index>& free) const
{
    std::vector<Eigen::Index> places(static_cast<std::size_t>(matrix_.cols()), -1);
    for (Eigen::Index place = 0; const Eigen::Index column : free) {
        places[static_cast<std::size_t>(column)] = place++;
    }
    Matrix part(matrix_.rows(), std::ssize(free));
    part.reserve(matrix_.nonZeros());
    for (Eigen::Index row = 0; row < matrix_.rows(); ++row) {
        part.startVec(row);
        for (Matrix::InnerIterator entry(matrix_, row); entry && rows[static_cast<std::size_t>(row)];
             ++entry) {
            if (const Eigen::Index place = places[static_cast<std::size_t>(entry.col())]; place >= 0) {
                part.insertBack(row, place) = entry.value();
            }
        }
    }
    part.finalize();
    return part;
}

void NewtonSteps::updateNormalMatrix(const std::vector<bool>& rows)
{
    // Rows are only ever added: taking one away would leave rounding errors larger than the pull.
    if (!std::ranges::equal(rows_, rows, std::less_equal<>())) {
        normal_ = Eigen::MatrixXd::Zero(matrix_.cols(), matrix_.cols());
        rows_.assign(rows.size(), false);
    }
    const std::span<const int> starts(matrix_.outerIndexPtr(), rows.size() + 1);
    const int* columns = matrix_.innerIndexPtr();
    const double* values = matrix_.valuePtr();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int one = starts[row]; rows[row] && !rows_[row] && one < starts[row + 1]; ++one) {
            double* column = &normal_(0, columns[one]);
            for (int other = one; other < starts[row + 1]; ++other) {
                column[columns[other]] += values[one] * values[other];
            }
        }
    }
    rows_ = rows;
}

} // namespace luxbench
