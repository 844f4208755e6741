#include "core/advice/real_world/datasheet.h"

#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "app/cli/sizing_inputs.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace luxbench::cli {
namespace {

using Use = Parameter::Use;

LampShape shapeFrom(const Arguments& arguments)
{
    const std::string shape = replaced(lowerCase(arguments.text("SHAPE")), "rect", "panel");
    const auto found = std::ranges::find(lampShapeKeys, shape);
    if (found == lampShapeKeys.end()) {
        throw Refusal("SHAPE must be point, spot, panel or tube");
    }
    return static_cast<LampShape>(found - lampShapeKeys.begin());
}

Report datasheet(const Arguments& arguments)
{
    const Datasheet sheet{.shape = shapeFrom(arguments),
                          .peak = positiveIfGiven<Candelas>(arguments, "--candelas"),
                          .flux = positiveIfGiven<Lumens>(arguments, "--lumens"),
                          .luminance = positiveIfGiven<Nits>(arguments, "--nits"),
                          .beamAngle = positiveIfGiven<Degrees>(arguments, "--beam"),
                          .fieldAngle = positiveIfGiven<Degrees>(arguments, "--field"),
                          .width = positiveIfGiven<Centimetres>(arguments, "--width"),
                          .height = positiveIfGiven<Centimetres>(arguments, "--height"),
                          .length = positiveIfGiven<Centimetres>(arguments, "--length")};
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const ActorIds lights = actorsFrom(arguments, "--light", scene);
    for (const ActorId id : lights) {
        if (scene.find(id)->kind() != static_cast<ActorKind>(lightKindOf(sheet.shape))) {
            throw Refusal(
                fmt::format("--light: \"{}\" is not that kind of light", excerpt(scene.find(id)->label)));
        }
    }
    const DatasheetAnswer answer = orRefuse(proposeFromDatasheet(scene, sheet, lights));
    const Light& light = answer.match.light;
    report.json = brightnessOf(light, scene.engine());
    report.json.update(
        {{"inner_cone", light.kind == LightKind::Spot ? Json(light.innerCone.value()) : Json()},
         {"outer_cone", light.kind == LightKind::Spot ? Json(light.outerCone.value()) : Json()},
         {"emitted_lumens", answer.match.flux.value()},
         {"peak_candelas", answer.match.peak.value()}});
    reportAnswer(scene, answer, arguments, report);
    return report;
}

} // namespace

Command datasheetCommand()
{
    return {"datasheet",
            "The intensity and cones that match a real lamp",
            {{"SHAPE", "point|spot|panel|tube", "The kind of lamp", Use::Required},
             sceneParameter(Use::Optional),
             {"--lumens", "LM", "Its flux"},
             {"--candelas", "CD", "Its peak intensity, which counts before the flux"},
             {"--nits", "NITS", "A panel's luminance"},
             {"--beam", "DEGREES", "A spot's whole width at half the peak"},
             {"--field", "DEGREES", "Its whole width at a tenth"},
             {"--width", "CM", "Of a panel"},
             {"--height", "CM", "Of a panel"},
             {"--length", "CM", "Of a tube"},
             {"--light", "LABEL", "A light of the scene to set (a new one)", Use::Repeated},
             outputParameter()},
            datasheet};
}

} // namespace luxbench::cli
