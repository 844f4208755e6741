#include "core/base/fixed_units.h"

#include "core/base/maths.h"
#include "core/base/text.h"

#include <algorithm>
#include <vector>

namespace luxbench {

std::span<const FixedUnit> fixedUnits()
{
    static const std::vector<FixedUnit> units = [] {
        constexpr double centimetresPerFoot = 30.48;
        std::vector<FixedUnit> all;
        const auto add = [&all](std::string_view names, std::string_view base, double factor) {
            for (const std::string_view name : words(names)) {
                all.push_back({name, base, factor});
            }
        };
        add("cm uu centimetres centimeters", "cm", 1.0);
        add("mm millimetres millimeters", "cm", 0.1);
        add("m metre metres meter meters", "cm", centimetresPerMetre);
        add("km", "cm", 1000.0 * centimetresPerMetre);
        add("ft foot feet", "cm", centimetresPerFoot);
        add("in inch inches", "cm", 2.54);
        add("lx lux", "lx", 1.0);
        add("klx", "lx", 1000.0);
        add("fc", "lx", squareCentimetresPerSquareMetre / centimetresPerFoot / centimetresPerFoot);
        add("cd/m² cd/m2 nits", "nits", 1.0);
        add("cd", "cd", 1.0);
        add("lm", "lm", 1.0);
        add("K kelvin", "K", 1.0);
        add("° º deg degrees", "°", 1.0);
        add("rad", "°", fromRadians(1.0).value());
        add("s", "s", 1.0);
        add("ms", "s", 0.001);
        add("cm/s", "cm/s", 1.0);
        add("m/s", "cm/s", centimetresPerMetre);
        add("km/h", "cm/s", centimetresPerMetre / 3.6);
        return all;
    }();
    return units;
}

const FixedUnit* findFixedUnit(std::string_view name)
{
    const auto found = std::ranges::find_if(
        fixedUnits(), [name](const FixedUnit& unit) { return equalsIgnoringCase(unit.name, name); });
    return found == fixedUnits().end() ? nullptr : &*found;
}

std::optional<double> convertFixedUnit(double amount, std::string_view from, std::string_view to)
{
    if (equalsIgnoringCase(from, to)) {
        return amount;
    }
    const FixedUnit* given = findFixedUnit(from);
    const FixedUnit* wanted = findFixedUnit(to);
    if (given == nullptr || wanted == nullptr || given->base != wanted->base) {
        return std::nullopt;
    }
    return amount * given->factor / wanted->factor;
}

} // namespace luxbench
