#include "core/advice/placing/layout.h"

#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "app/cli/sizing_inputs.h"
#include "app/cli/transport_flags.h"
#include "core/advice/presets/preset_use.h"
#include "core/engine/units.h"
#include "core/metering/meter_places.h"

namespace luxbench::cli {
namespace {

using Use = Parameter::Use;

Grid areaFrom(const Arguments& arguments, const Scene& scene)
{
    if (!arguments.has("--zone")) {
        return arguments.has("--grid") ? gridFrom(arguments) : gridOf(scene.workPlane);
    }
    const Actor& zone = actorNamed(scene, arguments.text("--zone"), "--zone");
    if (zone.kind() != ActorKind::Zone || arguments.has("--grid")) {
        throw Refusal("--zone must name a zone, and does not go with --grid");
    }
    return zoneGrid(zone);
}

Actor fixtureFrom(const Arguments& arguments, const Scene& scene, Messages& warnings)
{
    if (arguments.has("--fixture") == arguments.has("--lamp")) {
        throw Refusal("give one of --fixture and --lamp");
    }
    if (arguments.has("--fixture")) {
        return actorNamed(scene, arguments.text("--fixture"), "--fixture");
    }
    std::vector<Preset> lamps = presetsFrom(arguments, warnings);
    std::erase_if(lamps, [](const Preset& preset) { return preset.kind != PresetKind::Lamp; });
    return orRefuse(fixtureOf(presetNamed(lamps, arguments.text("--lamp"), "--lamp"), scene.project),
                    "--lamp");
}

LayoutRequest layoutFrom(const Arguments& arguments, const Scene& scene, Messages& warnings)
{
    LayoutRequest request{
        .area = areaFrom(arguments, scene),
        .fixture = fixtureFrom(arguments, scene, warnings),
        .replaces = arguments.has("--replace-all") ? scene.ids() : actorsFrom(arguments, "--replace", scene),
        .mean = Lux(arguments.positiveNumber("--target-lux")),
        .keepsRadius = arguments.has("--keep-radius")};
    if (request.fixture.id != 0 && std::ranges::count(request.replaces, request.fixture.id) == 0) {
        request.replaces.insert(request.replaces.begin(), request.fixture.id);
    }
    request.height =
        positiveIfGiven<Centimetres>(arguments, "--height").value_or(defaultLayoutHeight(scene, request));
    request.uniformity =
        arguments.has("--uniformity") ? arguments.number("--uniformity") : request.uniformity;
    if (request.uniformity < 0.0 || request.uniformity > 1.0) {
        throw Refusal("--uniformity must be from 0 to 1");
    }
    if (arguments.has("--count")) {
        request.count = countFrom(arguments, "--count");
    }
    return request;
}

Report layout(const Arguments& arguments)
{
    Report report;
    const Scene read = sceneFrom(arguments, report.warnings);
    Scene scene = read;
    scene.transport = transportFrom(arguments, scene.transport);
    LayoutAnswer answer = orRefuse(proposeLayout(scene, layoutFrom(arguments, scene, report.warnings),
                                                 {.threads = threadsFrom(arguments)}));
    answer.proposal.scene.transport = read.transport;
    const Arrangement& lamps = answer.arrangement;
    report.json = {{"count", lamps.count()},
                   {"columns", lamps.columns},
                   {"rows", lamps.rows},
                   {"spacing", {lamps.spacingCm.x(), lamps.spacingCm.y()}},
                   {"intensity", lamps.light.intensity},
                   {"units", namesOf(lamps.light.unit).engineName},
                   {"attenuation_radius", lamps.light.attenuationRadius.value()},
                   {"mean", lamps.lux.mean.value()},
                   {"min", lamps.lux.least.value()},
                   {"max", lamps.lux.most.value()},
                   {"uniformity", lamps.lux.uniformity()}};
    report.exitCode = answer.isUniformEnough ? 0 : 1;
    reportAnswer(read, answer, arguments, report);
    return report;
}

} // namespace

Command layoutCommand()
{
    return {
        "layout", "The count, spacing, intensity and radius of lamps for a mean lux and a uniformity",
        withTransportParameters({sceneParameter(Use::Optional),
                                 {"--zone", "LABEL", "The zone to light (the work plane)"},
                                 {"--grid", "X0,Y0,X1,Y1,Z,NX,NY", "Or these cell centres"},
                                 {"--fixture", "LABEL", "A light of the scene to repeat; it makes way"},
                                 {"--lamp", "NAME", "Or a lamp preset"},
                                 {"--file", "FILE", "A studio's presets", Use::Repeated},
                                 {"--height", "CM", "Over the zone (as the fixture hangs)"},
                                 {"--target-lux", "LUX", "The mean wanted", Use::Required},
                                 {"--uniformity", "FRACTION", "The least over the mean (0.4)"},
                                 {"--count", "N", "Try this many (the fewest that will do)"},
                                 {"--keep-radius", "", "Keep the fixture's radius", Use::Switch},
                                 {"--replace", "LABEL", "Another light that makes way", Use::Repeated},
                                 {"--replace-all", "", "Every point, spot and rect light does", Use::Switch},
                                 outputParameter()}),
        layout};
}

} // namespace luxbench::cli
