#pragma once

#include "core/base/geometry.h"
#include "core/base/image.h"
#include "core/base/result.h"
#include "core/photometry/colour.h"

namespace luxbench {

/// A sky's luminance in every direction, and the lux that it gives to every facing.
class SkyDome {
public:
    /// How the picture's rows divide the way from straight up to straight down.
    enum class Rows { Even, DenseAtHorizonAndZenith };

    /// The middle column faces +X, and the columns turn towards +Y. It must have an even number of rows.
    SkyDome(std::string name, LinearImage picture, Rows rows);

    bool operator==(const SkyDome& other) const { return name_ == other.name_ && picture_ == other.picture_; }

    /// `across` and `down` run from 0 to 1 over the picture.
    static Vec3 directionAt(double across, double down, Rows rows);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const LinearImage& picture() const { return picture_; }
    /// A photograph can hold a sun, which rays must be aimed at.
    [[nodiscard]] bool isPhotograph() const { return rows_ == Rows::Even; }

    [[nodiscard]] Rgb luminance(const Vec3& direction) const;
    [[nodiscard]] Rgb illuminance(const Vec3& normal, bool withLowerHalf) const;

    /// A direction, chosen as often as it is bright. Each number is from 0 up to 1.
    [[nodiscard]] Vec3 brightDirection(const Vec3& numbers) const;
    [[nodiscard]] double densityPerSteradian(const Vec3& direction) const;

private:
    [[nodiscard]] Vec2 placeOf(const Vec3& direction) const;
    [[nodiscard]] double heightOfEdge(int row) const;
    [[nodiscard]] double steradiansOfCell(int row) const;
    [[nodiscard]] LinearImage illuminanceFromRows(int first, int end) const;

    std::string name_;
    LinearImage picture_;
    Rows rows_;
    std::array<LinearImage, 2> illuminance_; ///< From the upper half and from the lower, by facing.
    std::vector<double> fluxSums_;           ///< Running, over the cells.
};

/// From a longitude-latitude picture of any size, in cd/m². Fails on one that is not about twice as wide as
/// high.
Result<SkyDome> skyDomeOfPicture(std::string name, const LinearImage& picture);

} // namespace luxbench
