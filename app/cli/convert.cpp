#include "app/cli/equivalents.h"
#include "app/cli/inputs.h"
#include "core/advice/readouts/intensity_readout.h"
#include "core/advice/readouts/light_notes.h"
#include "core/base/text.h"
#include "core/engine/emitter.h"
#include "core/engine/units.h"
#include "core/scene/properties/property.h"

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

Actor lightFrom(const Arguments& arguments, const EngineVersion& engine, Messages& warnings)
{
    const std::string kind = arguments.has("--light") ? lowerCase(arguments.text("--light")) : "point";
    const auto actorClass = std::ranges::find(actorClasses(), kind, &ActorClass::key);
    if (actorClass == actorClasses().end() || actorClass->kind > ActorKind::RectLight) {
        throw Refusal("--light must be point, spot or rect");
    }
    const std::optional<IntensityUnit> unit = findUnit(arguments.text("UNIT"));
    if (!unit) {
        throw Refusal("UNIT must be unitless, cd, lm, ev or nits");
    }
    Actor actor = classDefaultActor(actorClass->kind, engine);
    Light& light = *actor.light();
    light.unit = *unit;
    light.intensity = arguments.number("VALUE");
    if (light.intensity < 0.0 && *unit != IntensityUnit::Ev) {
        throw Refusal("VALUE may be negative only in EV");
    }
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
    return actor;
}

Report convert(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const Actor actor = lightFrom(arguments, scene.engine(), report.warnings);
    const Light& light = *actor.light();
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
        {"UNIT", "unitless|cd|lm|ev|nits", "Its unit", Parameter::Use::Required},
        {"--light", "point|spot|rect", "The kind of light (point)"}};
    for (const ShapeFlag& flag : shapeFlags) {
        const Property& property = propertyFor(flag.property);
        parameters.push_back(
            {flag.name, property.unit == "cm" ? "CM" : "DEGREES", std::string(property.label)});
    }
    return {"convert", "One intensity in every unit, and what the light really emits", parameters, convert};
}

} // namespace luxbench::cli
