#include "core/advice/readouts/other_units.h"

#include "core/base/text.h"

#include <algorithm>

namespace luxbench {
namespace {

struct OtherUnit {
    std::string_view key;
    Message label;
    std::string_view figure; ///< Among the equivalent's figures; empty for its intensity.
};

std::vector<OtherUnit> unitsOfTool(OtherTool tool, LightKind kind)
{
    const bool isSun = kind == LightKind::Directional;
    if (tool == OtherTool::Blender) {
        return {
            {"w", isSun ? translatable("core", "W/m², Standard") : translatable("core", "W, Standard"), ""},
            {"w-unitless",
             isSun ? translatable("core", "W/m², Unitless") : translatable("core", "W, Unitless"),
             "unitless_watts"}};
    }
    if (isSun) {
        return {{"lx", Message::verbatim("lx"), ""}};
    }
    const bool hasReflector = tool == OtherTool::Unity && kind == LightKind::Spot;
    return {{"lm", hasReflector ? translatable("core", "lm, Reflector on") : Message::verbatim("lm"), ""},
            {"lm-no-reflector", translatable("core", "lm, Reflector off"), "lumens_without_reflector"},
            {"cd", Message::verbatim("cd"), "candelas"},
            {"nits", Message::verbatim("nits"), "nits"}};
}

Equivalent equivalentIn(OtherTool tool, const Actor& actor, const EngineVersion& engine)
{
    return equivalentsElsewhere(actor, engine).at(static_cast<std::size_t>(tool));
}

} // namespace

std::optional<OtherTool> findOtherTool(std::string_view key)
{
    for (const Equivalent& equivalent : equivalentsElsewhere({.body = Light()}, newestEngine())) {
        if (equalsIgnoringCase(equivalent.key, key)) {
            return equivalent.tool;
        }
    }
    return std::nullopt;
}

std::vector<OtherFigure> figuresIn(OtherTool tool, const Actor& actor, const EngineVersion& engine)
{
    const Equivalent equivalent = equivalentIn(tool, actor, engine);
    std::vector<OtherFigure> figures;
    for (const OtherUnit& unit : unitsOfTool(tool, actor.light()->kind)) {
        const auto named =
            std::ranges::find(equivalent.figures, unit.figure, &std::pair<std::string_view, double>::first);
        if (equivalent.intensity && (unit.figure.empty() || named != equivalent.figures.end())) {
            figures.push_back(
                {unit.key, unit.label, unit.figure.empty() ? *equivalent.intensity : named->second});
        }
    }
    return figures;
}

Result<Light> withOtherFigure(const Actor& actor, OtherTool tool, std::string_view key, double value,
                              const EngineVersion& engine)
{
    // Every figure is in proportion to the candelas, so the way out is also the way in.
    Actor one = actor;
    Light& light = *one.light();
    light.usesInverseSquare = true;
    light.usesIesIntensity = false;
    light.unit = isLocal(light.kind) ? IntensityUnit::Candelas : light.unit;
    light.intensity = 1.0;
    const std::vector<OtherFigure> figures = figuresIn(tool, one, engine);
    if (figures.empty()) {
        return failure(equivalentIn(tool, one, engine).headline);
    }
    std::vector<std::string> keys;
    for (const OtherFigure& figure : figures) {
        if (equalsIgnoringCase(figure.key, key)) {
            light.intensity = value / figure.value;
            return value >= 0.0 ? Result<Light>(light)
                                : failure(translatable("core", "it cannot be negative"));
        }
        keys.emplace_back(figure.key);
    }
    return failure(translatable("core", "\"%1\" is not one of %2").arg(excerpt(key)).arg(shortList(keys)));
}

} // namespace luxbench
