#pragma once

#include <compare>

namespace luxbench {

/// A number that cannot be mixed up with one of another unit.
template <class Tag>
class Quantity {
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(double value) : value_(value) {}

    [[nodiscard]] constexpr double value() const { return value_; }

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity& operator+=(Quantity other)
    {
        value_ += other.value_;
        return *this;
    }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.value_ + b.value_); }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.value_ - b.value_); }
    friend constexpr Quantity operator*(Quantity a, double factor) { return Quantity(a.value_ * factor); }
    friend constexpr Quantity operator/(Quantity a, double divisor) { return Quantity(a.value_ / divisor); }
    friend constexpr double operator/(Quantity a, Quantity b) { return a.value_ / b.value_; }

private:
    double value_ = 0.0;
};

using Centimetres = Quantity<struct CentimetresTag>;
using Kilometres = Quantity<struct KilometresTag>;
using Degrees = Quantity<struct DegreesTag>;
using Kelvin = Quantity<struct KelvinTag>;
using Candelas = Quantity<struct CandelasTag>;
using Lumens = Quantity<struct LumensTag>;
using Lux = Quantity<struct LuxTag>;
using Nits = Quantity<struct NitsTag>; ///< cd/m²
using Ev100 = Quantity<struct Ev100Tag>;
using Stops = Quantity<struct StopsTag>;
using Fraction = Quantity<struct FractionTag>; ///< 0 to 1

inline constexpr double centimetresPerMetre = 100.0;
inline constexpr double squareCentimetresPerSquareMetre = 1.0e4;

} // namespace luxbench
