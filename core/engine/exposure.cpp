#include "core/engine/exposure.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr Nits leastWhitePoint(1e-4);

Nits whitePointAtEv0(const ProjectSettings& project)
{
    return Nits(project.hasExtendedRange ? 0.78 / std::max(project.lensAttenuation, 0.01) : 1.0);
}

/// Stays within what a 32-bit float can hold.
double boundedExp2(double exponent)
{
    return std::exp2(std::clamp(exponent, -126.0, 127.0));
}

} // namespace

Nits whitePointFromEv100(Ev100 ev100, const ProjectSettings& project)
{
    return whitePointAtEv0(project) * boundedExp2(ev100.value());
}

Ev100 ev100FromWhitePoint(Nits whitePoint, const ProjectSettings& project)
{
    return Ev100(std::log2(std::max(whitePoint, leastWhitePoint) / whitePointAtEv0(project)));
}

Nits whitePointFromLimit(double limit, const ProjectSettings& project)
{
    return project.hasExtendedRange ? whitePointFromEv100(Ev100(limit), project) : Nits(limit);
}

double limitFromEv100(Ev100 ev100, const ProjectSettings& project)
{
    return project.hasExtendedRange ? ev100.value() : whitePointFromEv100(ev100, project).value();
}

WhitePointRange whitePointRange(const ExposureSettings& settings, const ProjectSettings& project)
{
    if (settings.method() == MeteringMode::Manual) {
        const Ev100 ev100 =
            settings.appliesPhysicalCamera() ? ev100FromCamera(settings.camera()) : Ev100(0.0);
        const Nits whitePoint = whitePointFromEv100(ev100, project);
        return {whitePoint, whitePoint};
    }
    const Nits most = whitePointFromLimit(settings[ExposureField::MaxBrightness], project);
    return {std::min(whitePointFromLimit(settings[ExposureField::MinBrightness], project), most), most};
}

Nits adaptedWhitePoint(const WhitePointRange& range, Nits averageLuminance)
{
    return std::clamp(averageLuminance / middleGrey, range.least, range.most);
}

Stops biasAt(Nits averageLuminance, const ExposureSettings& settings, const ProjectSettings& project)
{
    if (!settings.biasCurve || settings.method() == MeteringMode::Manual) {
        return settings.bias();
    }
    return settings.bias() +
           Stops(settings.biasCurve->at(ev100FromWhitePoint(averageLuminance / middleGrey, project).value()));
}

std::optional<MeteringMode> forcedMethodOf(const ProjectSettings& project)
{
    const double number = project.methodOverride.value_or(-1.0);
    return number >= 1.0 && number < 4.0
               ? std::optional(static_cast<MeteringMode>(static_cast<int>(number) - 1))
               : std::nullopt;
}

double exposureScale(Nits whitePoint, Stops bias)
{
    return boundedExp2(bias.value()) / std::max(whitePoint, leastWhitePoint).value();
}

Ev100 ev100ForMiddleGrey(Lux illuminance, Stops bias, const ProjectSettings& project)
{
    return ev100FromWhitePoint(matteLuminance(illuminance, middleGrey) / middleGrey * ratioOf(bias), project);
}

Message whyIgnored(ExposureField field, const ExposureSettings& settings)
{
    using enum ExposureField;
    const bool isManual = settings.method() == MeteringMode::Manual;
    Message onlyInManual = translatable("core", "Only Manual uses the camera");
    switch (field) {
    case MinBrightness:
    case MaxBrightness:
    case SpeedUp:
    case SpeedDown:
    case HistogramLogMin:
    case HistogramLogMax:
        return isManual ? translatable("core", "Manual ignores it") : Message();
    case LowPercent:
    case HighPercent:
        return settings.method() == MeteringMode::Histogram ? Message()
                                                            : translatable("core", "Only Histogram uses it");
    case ApplyPhysicalCamera:
        return isManual ? Message() : onlyInManual;
    case Aperture:
    case ShutterSpeed:
    case Iso:
        if (!isManual) {
            return onlyInManual;
        }
        return settings.appliesPhysicalCamera() ? Message()
                                                : translatable("core", "The physical camera is off");
    default:
        return {};
    }
}

Message whyLensAttenuationIsIgnored(const ProjectSettings& project)
{
    return project.hasExtendedRange ? Message() : translatable("core", "Extended range is off");
}

} // namespace luxbench
