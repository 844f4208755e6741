#include "core/formats/assets/curve_asset.h"

#include "core/formats/assets/tags.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

Result<Curve> readCurve(const Package& package, ObjectIndex object)
{
    if (object <= 0 || package.classNameOf(object) != "CurveFloat") {
        return failure(translatable("core", "its package holds no such curve"));
    }
    return unlessDamaged([&] {
        const Tags tags = Tags(package, object).members("FloatCurve");
        const auto refuse = [] {
            return Unreadable(translatable("core", "it has weighted tangents, or goes on past its ends"));
        };
        if (tags.find("PreInfinityExtrap") != nullptr || tags.find("PostInfinityExtrap") != nullptr) {
            throw refuse();
        }
        Curve curve{package.object(object).name, {}};
        const PropertyTag* found = tags.find("Keys");
        PropertyTag keys = found != nullptr ? *found : PropertyTag();
        ByteReader reader(keys.value);
        for (std::size_t count = found != nullptr ? openArray(package, keys, reader) : 0; count > 0;
             --count) {
            const auto [mode, tangentMode, weightMode] = reader.read<std::array<std::uint8_t, 3>>();
            const auto numbers = reader.read<std::array<float, 6>>();
            if (weightMode != 0) {
                throw refuse();
            }
            requireLayout(mode <= 2 && std::ranges::all_of(
                                           numbers, [](float number) { return std::abs(number) < 1e12F; }));
            curve.keys.push_back(
                {static_cast<Curve::Mode>(mode), numbers[0], numbers[1], numbers[2], numbers[4]});
        }
        requireLayout(std::ranges::is_sorted(curve.keys, {}, &Curve::Key::time));
        return curve;
    });
}

} // namespace luxbench
