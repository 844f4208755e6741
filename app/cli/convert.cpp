#include "app/cli/equivalents.h"
#include "app/cli/inputs.h"
#include "core/advice/readouts/intensity_readout.h"
#include "core/advice/readouts/light_notes.h"
#include "core/advice/readouts/other_units.h"
#include "core/base/text.h"
#include "core/engine/emitter.h"
#include "core/engine/units.h"
#include "core/scene/properties/value_limits.h"

#include <algorithm>

namespace luxbench::cli {
namespace {

struct ShapeFlag {
    const char* name;
    PropertyId property;
};

constexpr std::array<ShapeFlag, 8> shapeFlags{{{"--inner-cone", PropertyId::InnerConeAngle},
                                               {"--outer-cone", PropertyId::OuterConeAngle},
                                               {"--source-radius", PropertyId::SourceRadius},
                                               {"--source-length", PropertyId::SourceLength},
                                               {"--width", PropertyId::SourceWidth},
                                               {"--height", PropertyId::SourceHeight},
                                               {"--barn-door-angle", PropertyId::BarnDoorAngle},
                                               {"--barn-door-length", PropertyId::BarnDoorLength}}};

/// VALUE and UNIT, as Unreal has them or as the tool of --from does.
Light withBrightness(const Actor& actor, const Arguments& arguments, const EngineVersion& engine)
{
    if (arguments.has("--from")) {
        const std::optional<OtherTool> tool = findOtherTool(arguments.text("--from"));
        if (!tool) {
            throw Refusal("--from must be blender, unity or godot");
        }
        return orRefuse(
            withOtherFigure(actor, *tool, arguments.text("UNIT"), arguments.number("VALUE"), engine),
            "--from " + arguments.text("--from"));
    }
    const std::optional<IntensityUnit> unit = findUnit(arguments.text("UNIT"));
    if (!unit) {
        throw Refusal("UNIT must be unitless, cd, lm, ev or nits; another tool's unit needs --from");
    }
    Light light = *actor.light();
    light.unit = *unit;
    light.intensity = arguments.number("VALUE");
    if (light.intensity < 0.0 && *unit != IntensityUnit::Ev) {
        throw Refusal("VALUE may be negative only in EV");
    }
    return light;
}

Actor lightFrom(const Arguments& arguments, const EngineVersion& engine, Messages& warnings)
{
    const std::string kind = arguments.has("--light") ? lowerCase(arguments.text("--light")) : "point";
    const auto actorClass =
        std::ranges::find(actorClasses(), kind == "sun" ? "directional" : kind, &ActorClass::key);
    if (actorClass == actorClasses().end() ||
        actorClass->kind > (arguments.has("--from") ? ActorKind::DirectionalLight : ActorKind::RectLight)) {
        throw Refusal("--light must be point, spot or rect, or sun with --from");
    }
    Actor actor = classDefaultActor(actorClass->kind, engine);
    for (const ShapeFlag& flag : shapeFlags) {
        const Property& property = propertyFor(flag.property);
        if (!arguments.has(flag.name)) {
            continue;
        }
        if (arguments.number(flag.name) < 0.0) {
            throw Refusal(std::string(flag.name) + " cannot be negative");
        }
        if (property.belongsTo(actor.kind())) {
            property.set(actor, arguments.number(flag.name));
        } else {
            warnings.push_back(
                Message::verbatim(std::string(flag.name) + " does not apply to a " + kind + " light."));
        }
    }
    actor.body = withBrightness(actor, arguments, engine);
    return orRefuse(checkLimits(actor).map([&actor] { return actor; }));
}

Report convert(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const Actor actor = lightFrom(arguments, scene.engine(), report.warnings);
    const Light& light = *actor.light();
    if (!actor.isLocalLight()) {
        report.json["lux"] = light.intensity;
        report.text = formatTable({{"Lux", formatPlain(light.intensity)}});
        return report;
    }
    // Converting to its own unit fails only if the engine lacks it.
    orRefuse(convertedTo(light, light.unit, scene.engine()));

    std::vector<std::vector<std::string>> rows;
    for (const UnitNames& names : intensityUnits) {
        const Result<Light> other = convertedTo(light, names.unit, scene.engine());
        report.json[lowerCase(names.engineName)] = other ? Json(other->intensity) : Json();
        rows.push_back({std::string(names.engineName),
                        other ? formatPlain(other->intensity) : "none: " + other.error().cause.english()});
    }
    report.json["emitted_lumens"] =
        emittedFlux(makeEmitter(light, {}, scene.engine())).value_or(Lumens()).value();

    report.text = formatTable(rows) + "\n";
    IntensityReadout readout = readoutOf(actor, scene.project, nullptr);
    append(readout.emission, readout.traps);
    for (const Message& sentence : readout.emission) {
        report.text += sentence.english() + "\n";
    }
    const Report elsewhere = equivalentsReport(actor, scene.engine());
    report.json["equivalents"] = elsewhere.json;
    report.text += "\n" + elsewhere.text;
    for (const LightNote& note : notesOn(actor, scene.engine())) {
        report.warnings.push_back(note.sentence);
    }
    return report;
}

} // namespace

Command convertCommand()
{
    std::vector<Parameter> parameters{
        {"VALUE", "NUMBER", "The intensity", Parameter::Use::Required},
        {"UNIT", "unitless|cd|lm|ev|nits",
         "Its unit. With --from: w or w-unitless; lm, lm-no-reflector, cd, nits or lx",
         Parameter::Use::Required},
        {"--light", "point|spot|rect", "The kind of light (point). With --from, also sun"},
        {"--from", "blender|unity|godot",
         "VALUE and UNIT are as that tool has them. The shape is as Unreal has it"}};
    for (const ShapeFlag& flag : shapeFlags) {
        const Property& property = propertyFor(flag.property);
        parameters.push_back(
            {flag.name, property.unit == "cm" ? "CM" : "DEGREES", std::string(property.label)});
    }
    return {"convert", "One intensity in every unit, and what the light really emits", parameters, convert};
}

} // namespace luxbench::cli
