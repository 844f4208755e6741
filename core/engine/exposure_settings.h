#pragma once

#include "core/engine/curve.h"
#include "core/engine/project_settings.h"
#include "core/engine/tone_curve.h"
#include "core/photometry/light_levels.h"

#include <array>
#include <optional>

namespace luxbench {

/// The post-process settings that bear on exposure.
enum class ExposureField {
    Method,
    Bias,
    MinBrightness,
    MaxBrightness,
    ApplyPhysicalCamera,
    Aperture,
    ShutterSpeed,
    Iso,
    SpeedUp,
    SpeedDown,
    LowPercent,
    HighPercent,
    HistogramLogMin,
    HistogramLogMax,
    FilmSlope,
    FilmToe,
    FilmShoulder,
    FilmBlackClip,
    FilmWhiteClip,
    BlueCorrection,
    ExpandGamut,
    LocalHighlightContrast,
    LocalShadowContrast,
    WhiteTemp,
    TemperatureType,
    // These are blended too, but are not properties that can be edited here.
    TintRed,
    TintGreen,
    TintBlue,
    Offset, ///< r.ExposureOffset
};

constexpr std::size_t countUpTo(ExposureField last)
{
    return static_cast<std::size_t>(last) + 1;
}

template <std::size_t Count>
inline constexpr auto firstFields = [] {
    std::array<ExposureField, Count> fields{};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        fields.at(index) = static_cast<ExposureField>(index);
    }
    return fields;
}();

inline constexpr auto exposureFields = firstFields<countUpTo(ExposureField::LocalShadowContrast)>;
/// Those, and the white balance: every field that is a property.
inline constexpr auto postProcessFields = firstFields<countUpTo(ExposureField::TemperatureType)>;
inline constexpr auto blendedFields = firstFields<countUpTo(ExposureField::Offset)>;

template <class T>
class PerExposureField {
public:
    T& operator[](ExposureField field) { return values_.at(static_cast<std::size_t>(field)); }
    const T& operator[](ExposureField field) const { return values_.at(static_cast<std::size_t>(field)); }
    bool operator==(const PerExposureField&) const = default;

private:
    std::array<T, blendedFields.size()> values_{};
};

/// Every field is a number so that volumes can blend them alike: the method is its index, a switch 0 or 1.
class ExposureSettings : public PerExposureField<double> {
public:
    [[nodiscard]] MeteringMode method() const;
    /// With r.ExposureOffset, and without the curve: see biasAt.
    [[nodiscard]] Stops bias() const;
    [[nodiscard]] bool appliesPhysicalCamera() const;
    [[nodiscard]] CameraSettings camera() const;
    [[nodiscard]] FilmCurve film() const;

    bool operator==(const ExposureSettings&) const = default;

    Shared<Curve> biasCurve;
};

/// A field has a value where its override box is ticked.
using ExposureOverrides = PerExposureField<std::optional<double>>;

/// Whether any weight above 0 sets the field outright instead of blending it.
constexpr bool isDiscrete(ExposureField field)
{
    return field == ExposureField::Method || field == ExposureField::ApplyPhysicalCamera ||
           field == ExposureField::TemperatureType;
}

ExposureSettings engineDefaultExposure(bool hasExtendedRange);

/// What the project changes before any volume does.
ExposureOverrides projectExposure(const ProjectSettings& project);

/// What a volume's field holds until someone types in it.
ExposureSettings volumeDefaultExposure(const ProjectSettings& project);

void blend(ExposureSettings& settings, const ExposureOverrides& overrides, Fraction weight);

} // namespace luxbench
