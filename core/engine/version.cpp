#include "core/engine/version.h"

#include "core/base/text.h"

#include <vector>

namespace luxbench {
namespace {

std::vector<EngineVersion> makeVersions()
{
    std::vector<EngineVersion> rows;
    // Each row starts as a copy of the one before, and lists what changed.
    const auto next = [&rows](std::string_view name, Message inferred = {}) -> EngineVersion& {
        rows.push_back(rows.empty() ? EngineVersion{} : rows.back());
        rows.back().name = name;
        rows.back().inferred = std::move(inferred);
        return rows.back();
    };

    next("4.27").atmosphereSunProperty = "bUsedAsAtmosphereSunLight";

    EngineVersion& ue50 = next("5.0");
    ue50.sunIntensityIsAboveAir = true;
    ue50.isAtmosphereSunByDefault = true;
    ue50.atmosphereSunProperty = "bAtmosphereSunLight";
    ue50.hasWorldPartition = true;
    ue50.hasLocalExposure = true;

    next("5.1", translatable("core", "everything, from 5.0 and 5.2, which agree"));
    next("5.2");

    EngineVersion& ue53 = next(
        "5.3", translatable("core", "the EV unit and its rect fault, the cone cap and Kelvin below 1900"));
    ue53.hasEvUnit = true;
    ue53.hasRectEvFault = true;

    EngineVersion& ue54 = next("5.4");
    ue54.zeroesNegativeKelvin = true;
    ue54.writesQuotedReferences = true;

    next("5.5").usesRec709Luminance = true;

    EngineVersion& ue56 = next("5.6");
    ue56.hasNits = true;
    ue56.hasRectEvFault = false;
    ue56.hasRectEvFaultSwitch = true;

    next("5.7", translatable("core", "rect lights in EV, the cone cap and Kelvin below 1900"))
        .ordersTiedVolumesBySize = true;

    EngineVersion& ue58 = next("5.8", translatable("core", "rect lights in EV and Kelvin below 1900"));
    ue58.coneCap = Degrees(88.9);
    ue58.hasCachedLightingRange = true;
    return rows;
}

} // namespace

std::span<const EngineVersion> engineVersions()
{
    static const std::vector<EngineVersion> rows = makeVersions();
    return rows;
}

const EngineVersion& newestEngine()
{
    return engineVersions().back();
}

Result<const EngineVersion*> findEngine(std::string_view name)
{
    std::string_view number = trimmed(name);
    if (startsWithIgnoringCase(number, "ue")) {
        number = trimmed(number.substr(number.size() > 2 && number[2] == '_' ? 3 : 2));
    }
    number = number.substr(0, number.find('.', number.find('.') + 1));
    for (const EngineVersion& engine : engineVersions()) {
        if (engine.name == number) {
            return &engine;
        }
    }
    return failure(translatable("core", "\"%1\" is not a known engine version: choose from %2 to %3")
                       .arg(excerpt(name))
                       .arg(engineVersions().front().name)
                       .arg(newestEngine().name));
}

double engineLuminanceOf(const Rgb& colour, const EngineVersion& engine)
{
    return engine.usesRec709Luminance ? luminanceOf(colour) : (colour * Rgb(0.3, 0.59, 0.11)).sum();
}

} // namespace luxbench
