#include "core/solver/rays/sampling.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {
namespace {

/// A rect light that is flush with a ceiling must not be hidden by it.
constexpr double panelClearanceCm = 0.05;

constexpr std::size_t evenDimensions = 64;

/// The inverse powers of the plastic number, then the square roots of the primes; as fractions of 2^64.
std::array<std::uint64_t, evenDimensions> kroneckerSteps() noexcept
{
    const auto fractionOf = [](double number) {
        return static_cast<std::uint64_t>(std::ldexp(number - std::floor(number), 64));
    };
    constexpr double plastic = 1.32471795724474602596;
    std::array<std::uint64_t, evenDimensions> steps{fractionOf(1.0 / plastic),
                                                    fractionOf(1.0 / square(plastic))};
    std::size_t count = 2;
    for (int number = 2; count < steps.size(); ++number) {
        int divisor = 2;
        while (number % divisor != 0) {
            ++divisor;
        }
        if (divisor == number) {
            steps[count++] = fractionOf(std::sqrt(number));
        }
    }
    return steps;
}

const std::array<std::uint64_t, evenDimensions> steps = kroneckerSteps();

double halfSourceAngle(const Emitter& emitter)
{
    return toRadians(std::clamp(emitter.sourceAngle, Degrees(0.0), Degrees(170.0))) / 2.0;
}

} // namespace

double Sample::at(std::size_t dimension) const
{
    const std::uint64_t start = scrambled(seed_ + dimension * 0x632be59bd9b4e019U);
    const std::uint64_t bits =
        dimension < evenDimensions ? start + index_ * steps[dimension] : scrambled(start + index_);
    return static_cast<double>(static_cast<std::int64_t>(bits >> 11U)) * 0x1p-53;
}

Vec3 directionAbout(const Vec3& axis, double cosine, double turn)
{
    // The branchless basis of Duff and others.
    const double sign = std::copysign(1.0, axis.z());
    const double a = -1.0 / (sign + axis.z());
    const double b = axis.x() * axis.y() * a;
    const Vec3 across(1.0 + sign * square(axis.x()) * a, sign * b, -sign * axis.x());
    const Vec3 along(b, sign + square(axis.y()) * a, -axis.y());
    const auto angle = static_cast<float>(2.0 * pi * turn);
    const double sine = std::sqrt(std::max(1.0 - square(cosine), 0.0));
    return axis * cosine + across * (sine * std::cos(angle)) + along * (sine * std::sin(angle));
}

Vec3 cosineDirection(const Vec3& normal, const Vec2& numbers)
{
    return directionAbout(normal, std::sqrt(1.0 - numbers.x()), numbers.y());
}

double sourceExtentOf(const Emitter& emitter)
{
    switch (emitter.kind) {
    case LightKind::Directional:
        return 2.0 * std::sin(halfSourceAngle(emitter) / 2.0);
    case LightKind::Rect:
        return Vec2(emitter.panel.halfWidth.value(), emitter.panel.halfHeight.value()).norm();
    default:
        return emitter.capsule.radius.value() + emitter.capsule.length.value() / 2.0;
    }
}

SourcePoint sourceCentreOf(const Emitter& emitter)
{
    switch (emitter.kind) {
    case LightKind::Directional:
        return {-emitter.axes.col(0)};
    case LightKind::Rect:
        return {emitter.position + emitter.axes.col(0) * panelClearanceCm, emitter.axes.col(0)};
    default:
        return {emitter.position};
    }
}

SourcePoint sourcePointOf(const Emitter& emitter, const Sample& sample, std::size_t dimension)
{
    SourcePoint point = sourceCentreOf(emitter);
    if (emitter.kind == LightKind::Directional) {
        const double versine = 1.0 - std::cos(halfSourceAngle(emitter));
        return {
            directionAbout(point.position, 1.0 - versine * sample.at(dimension), sample.at(dimension + 1))};
    }
    if (emitter.kind == LightKind::Rect) {
        const Vec2 offset = 2.0 * sample.pairAt(dimension) - Vec2::Ones();
        point.position += emitter.axes.col(1) * (offset.x() * emitter.panel.halfWidth.value()) +
                          emitter.axes.col(2) * (offset.y() * emitter.panel.halfHeight.value());
        return point;
    }
    if (emitter.capsule.radius > Centimetres(0.0)) {
        point.facing =
            directionAbout(Vec3::UnitZ(), 1.0 - 2.0 * sample.at(dimension), sample.at(dimension + 1));
        point.position += point.facing * emitter.capsule.radius.value();
    }
    if (emitter.capsule.length > Centimetres(0.0)) {
        point.position +=
            emitter.axes.col(2) * ((sample.at(dimension + 2) - 0.5) * emitter.capsule.length.value());
    }
    return point;
}

} // namespace luxbench
