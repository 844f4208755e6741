#include "core/engine/sky_dome.h"

#include "core/base/maths.h"
#include "core/base/running_sums.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr int facingColumns = 32;
constexpr int facingRows = 17;

Rgb rgbOf(const LinearPixel& pixel)
{
    return {pixel[0], pixel[1], pixel[2]};
}

double elevationAt(double down, SkyDome::Rows rows)
{
    const double up = 1.0 - 2.0 * down;
    return pi / 2.0 * (rows == SkyDome::Rows::Even ? up : std::copysign(square(std::sin(up * pi / 2.0)), up));
}

/// Whole numbers are pixels. It wraps from side to side, and stays between the two rows that are given.
Rgb between(const LinearImage& image, double x, double y, int topRow, int bottomRow)
{
    const double row = std::clamp<double>(y, topRow, bottomRow);
    const auto top = static_cast<int>(row);
    const int bottom = std::min(top + 1, bottomRow);
    const int left = (static_cast<int>(std::floor(x)) + image.width) % image.width;
    const int right = (left + 1) % image.width;
    const double across = x - std::floor(x);
    const auto along = [&](int at) -> Rgb {
        return rgbOf(image.at(left, at)) * (1.0 - across) + rgbOf(image.at(right, at)) * across;
    };
    return along(top) * (1.0 - (row - top)) + along(bottom) * (row - top);
}

} // namespace

SkyDome::SkyDome(std::string name, LinearImage picture, Rows rows)
    : name_(std::move(name)), picture_(std::move(picture)), rows_(rows),
      illuminance_{illuminanceFromRows(0, picture_.height / 2),
                   illuminanceFromRows(picture_.height / 2, picture_.height)}
{
    double sum = 0.0;
    for (int row = 0; row < picture_.height; ++row) {
        const double steradians = steradiansOfCell(row);
        for (int column = 0; column < picture_.width; ++column) {
            sum += steradians * rgbOf(picture_.at(column, row)).sum();
            fluxSums_.push_back(sum);
        }
    }
}

Vec3 SkyDome::directionAt(double across, double down, Rows rows)
{
    const double elevation = elevationAt(down, rows);
    const double azimuth = (2.0 * across - 1.0) * pi;
    return {std::cos(elevation) * std::cos(azimuth), std::cos(elevation) * std::sin(azimuth),
            std::sin(elevation)};
}

Vec2 SkyDome::placeOf(const Vec3& direction) const
{
    const double share = std::asin(std::clamp(direction.z(), -1.0, 1.0)) / (pi / 2.0);
    const double up = rows_ == Rows::Even
                          ? share
                          : std::copysign(std::asin(std::sqrt(std::abs(share))) / (pi / 2.0), share);
    return {std::atan2(direction.y(), direction.x()) / (2.0 * pi) + 0.5, (1.0 - up) / 2.0};
}

double SkyDome::heightOfEdge(int row) const
{
    return std::sin(elevationAt(1.0 * row / picture_.height, rows_));
}

double SkyDome::steradiansOfCell(int row) const
{
    return 2.0 * pi / picture_.width * (heightOfEdge(row) - heightOfEdge(row + 1));
}

LinearImage SkyDome::illuminanceFromRows(int first, int end) const
{
    std::vector<std::array<float, 3>> normals;
    for (int row = 0; row < facingRows; ++row) {
        for (int column = 0; column < facingColumns; ++column) {
            const Eigen::Vector3f normal =
                directionAt(1.0 * column / facingColumns, row / (facingRows - 1.0), Rows::Even).cast<float>();
            normals.push_back({normal.x(), normal.y(), normal.z()});
        }
    }
    LinearImage lux(facingColumns, facingRows);
    for (int row = first; row < end; ++row) {
        const double steradians = steradiansOfCell(row);
        for (int column = 0; column < picture_.width; ++column) {
            const auto [red, green, blue] = picture_.at(column, row);
            const Eigen::Vector3f way = (steradians * directionAt((column + 0.5) / picture_.width,
                                                                  (row + 0.5) / picture_.height, rows_))
                                            .cast<float>();
            const float x = way.x();
            const float y = way.y();
            const float z = way.z();
            for (std::size_t facing = 0; facing < normals.size() && red + green + blue > 0.0F; ++facing) {
                const float weight =
                    std::max(x * normals[facing][0] + y * normals[facing][1] + z * normals[facing][2], 0.0F);
                LinearPixel& sum = lux.pixels[facing];
                sum = {sum[0] + weight * red, sum[1] + weight * green, sum[2] + weight * blue};
            }
        }
    }
    return lux;
}

Rgb SkyDome::luminance(const Vec3& direction) const
{
    const Vec2 place = placeOf(direction);
    const int half = picture_.height / 2;
    const int top = direction.z() >= 0.0 ? 0 : half;
    return between(picture_, place.x() * picture_.width - 0.5, place.y() * picture_.height - 0.5, top,
                   top + half - 1);
}

Rgb SkyDome::illuminance(const Vec3& normal, bool withLowerHalf) const
{
    const double x = (std::atan2(normal.y(), normal.x()) / (2.0 * pi) + 0.5) * facingColumns;
    const double y = std::acos(std::clamp(normal.z(), -1.0, 1.0)) / pi * (facingRows - 1);
    const Rgb upper = between(illuminance_[0], x, y, 0, facingRows - 1);
    return withLowerHalf ? Rgb(upper + between(illuminance_[1], x, y, 0, facingRows - 1)) : upper;
}

Vec3 SkyDome::brightDirection(const Vec3& numbers) const
{
    const auto cell = static_cast<int>(indexAtShare(fluxSums_, numbers.z()));
    const int row = cell / picture_.width;
    const double z = std::lerp(heightOfEdge(row), heightOfEdge(row + 1), numbers.y());
    const Vec3 level = directionAt((cell % picture_.width + numbers.x()) / picture_.width, 0.5, rows_);
    return level * std::sqrt(std::max(1.0 - z * z, 0.0)) + z * Vec3::UnitZ();
}

double SkyDome::densityPerSteradian(const Vec3& direction) const
{
    const Vec2 place = placeOf(direction);
    const int column = std::clamp(static_cast<int>(place.x() * picture_.width), 0, picture_.width - 1);
    const int row = std::clamp(static_cast<int>(place.y() * picture_.height), 0, picture_.height - 1);
    return fluxSums_.back() > 0.0 ? rgbOf(picture_.at(column, row)).sum() / fluxSums_.back() : 0.0;
}

Result<SkyDome> skyDomeOfPicture(std::string name, const LinearImage& picture)
{
    if (picture.height < 2 || std::abs(picture.width - 2.0 * picture.height) > 0.1 * picture.height) {
        return failure(
            translatable("core", "a picture of the whole sky is twice as wide as high, and this is %1 by %2")
                .arg(picture.width)
                .arg(picture.height));
    }
    constexpr int maxRows = 64;
    constexpr float maxNits = 1e12F;
    const int rows = std::min(picture.height / 2 * 2, maxRows);
    LinearImage small(std::min(picture.width, 2 * rows), rows);
    std::vector<Eigen::Array4d> sums(small.pixels.size(), Eigen::Array4d::Zero());
    for (int row = 0; row < picture.height; ++row) {
        const double weight = std::sin((row + 0.5) / picture.height * pi);
        const auto smallRow = static_cast<int>((row + 0.5) / picture.height * small.height);
        for (int column = 0; column < picture.width; ++column) {
            Eigen::Array4d& sum =
                sums[small.indexOf(static_cast<int>((column + 0.5) / picture.width * small.width), smallRow)];
            for (int primary = 0; const float nits : picture.at(column, row)) {
                sum[primary++] += nits > 0.0F ? weight * std::min(nits, maxNits) : 0.0;
            }
            sum[3] += weight;
        }
    }
    std::ranges::transform(sums, small.pixels.begin(), [](const Eigen::Array4d& sum) {
        const Eigen::Array4f mean = (sum / sum[3]).cast<float>();
        return LinearPixel{mean[0], mean[1], mean[2]};
    });
    return SkyDome(std::move(name), std::move(small), SkyDome::Rows::Even);
}

} // namespace luxbench
