#include "core/advice/presets/preset_library.h"

#include "core/advice/real_world/datasheet.h"
#include "core/advice/real_world/daylight.h"
#include "core/advice/targets/targets.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/engine/ies.h"
#include "core/exposure/exposure_stack.h"
#include "core/exposure/grey_card.h"
#include "core/scene/lighting.h"
#include "core/scene/scene_lighting.h"

#include <algorithm>

namespace luxbench {
namespace {

template <class Tag>
Figure figure(Quantity<Tag> quantity)
{
    return {quantity.value()};
}

Message describeFigure(const Figure& figure, const Message& pattern)
{
    if (!figure.range) {
        return pattern.arg(figure.value);
    }
    const Message range =
        translatable("core", "%1 to %2").arg(figure.range->front()).arg(figure.range->back());
    return figure.isTypical ? translatable("core", "%1 (%2)").arg(pattern.arg(figure.value)).arg(range)
                            : pattern.arg(range);
}

Result<Preset> lampFrom(const Actor& actor, const ProjectSettings& project)
{
    const Light& light = *actor.light();
    const std::optional<Emitter> emitter = emitterOf(actor, project, nullptr);
    const Candelas peak = emitter ? peakIntensity(*emitter).value_or(Candelas()) : Candelas();
    if (peak <= Candelas() || hasProfile(light)) {
        return failure(
            translatable("core", "a lamp preset needs a light that is on and physical, with no IES profile"));
    }
    Preset lamp{.kind = PresetKind::Lamp};
    lamp.candelas = figure(peak);
    lamp.attenuationRadiusCm = figure(light.attenuationRadius);
    lamp.colour = light.colour == Srgb8() ? std::nullopt : std::optional(light.colour);
    lamp.kelvin = light.usesTemperature
                      ? std::optional(figure(std::clamp(light.temperature, Kelvin(1000.0), Kelvin(15000.0))))
                      : std::nullopt;
    if (light.kind == LightKind::Rect) {
        lamp.shape = LampShape::Panel;
        lamp.widthCm = figure(light.sourceWidth);
        lamp.heightCm = figure(light.sourceHeight);
        lamp.barnDoorDegrees = figure(light.barnDoorAngle);
        lamp.barnDoorLengthCm = figure(light.barnDoorLength);
        return lamp;
    }
    lamp.sourceRadiusCm =
        light.sourceRadius > Centimetres() ? std::optional(figure(light.sourceRadius)) : std::nullopt;
    if (light.sourceLength > Centimetres()) {
        lamp.shape = LampShape::Tube;
        lamp.lengthCm = figure(light.sourceLength);
    }
    if (light.kind == LightKind::Spot) {
        lamp.shape = LampShape::Spot;
        lamp.beamDegrees = figure(spotWidthAt(light, Fraction(0.5), *project.engine));
        lamp.fieldDegrees = figure(spotWidthAt(light, Fraction(0.1), *project.engine));
    }
    return lamp;
}

/// With the compensation folded in; empty where the exposure adapts.
std::optional<Figure> heldEv100(const ExposureSettings& settings, const ProjectSettings& project)
{
    const WhitePointRange range = whitePointRange(settings, project);
    return range.isFixed()
               ? std::optional(figure(ev100FromWhitePoint(range.most / ratioOf(settings.bias()), project)))
               : std::nullopt;
}

Preset sceneFrom(const Scene& scene)
{
    Lux lux;
    Lux shade;
    const SceneLighting lighting(scene);
    for (const Actor& actor : scene.actors) {
        const std::optional<Emitter> emitter = lighting.emitterFor(actor);
        if (emitter && !isLocal(emitter->kind)) {
            const Lux own = illuminance(*emitter, Vec3::Zero(), Vec3::UnitZ());
            lux += own;
            shade += emitter->kind == LightKind::Sky ? own : Lux();
        }
    }
    Preset preset{.kind = PresetKind::Scene};
    preset.lux = figure(lux);
    preset.shadeLux = figure(shade);
    if (const Actor* sun = sunOf(scene)) {
        preset.sunElevationDegrees = figure(sunElevation(sun->transform.rotation));
    }
    preset.ev100 = heldEv100(exposureAt(scene, viewpointOf(scene)).settings, scene.project);
    return preset;
}

Result<Preset> unnamedPresetFrom(const Scene& scene, const Actor& actor)
{
    if (actor.light() != nullptr) {
        return actor.isLocalLight() ? lampFrom(actor, scene.project) : sceneFrom(scene);
    }
    Preset preset;
    if (const Volume* volume = actor.volume()) {
        preset.kind = PresetKind::Exposure;
        preset.ev100 =
            heldEv100(exposureAt(Scene{.project = scene.project}, Vec3::Zero(), volume->overrides).settings,
                      scene.project);
        if (!preset.ev100) {
            return failure(translatable("core", "its exposure adapts, and so has no one EV100"));
        }
    } else if (hasTarget(actor)) {
        preset.kind = PresetKind::Guide;
        preset.lux = figure(actor.meter()->target);
    } else if (const Shape* shape = actor.shape(); shape != nullptr && shape->emission > Nits()) {
        preset.kind = PresetKind::Luminance;
        preset.nits = figure(shape->emission);
    } else if (shape != nullptr) {
        preset.kind = PresetKind::Albedo;
        preset.albedo = figure(shape->hasAlbedo ? shape->albedo : scene.transport.defaultAlbedo);
    } else {
        return failure(
            translatable("core", "only a light, a volume, a shape or a meter with a target makes a preset"));
    }
    return preset;
}

/// The build hands these words to Qt Linguist: see translations/CMakeLists.txt.
Message stockWords(const std::string& words)
{
    return {"presets", words};
}

Message wordsOf(const Preset& preset, const std::string& words)
{
    const std::vector<Preset>& stock = stockPresets().presets;
    return std::ranges::find(stock, preset) == stock.end() ? Message::verbatim(words) : stockWords(words);
}

} // namespace

Message nameOf(const Preset& preset)
{
    return wordsOf(preset, preset.name);
}

Message noteOf(const Preset& preset)
{
    return wordsOf(preset, preset.note);
}

Message nameOf(const Band& band)
{
    return stockWords(band.name);
}

Message nameOf(PresetKind kind)
{
    const std::array names{translatable("core", "Lamp"),      translatable("core", "Scene"),
                           translatable("core", "Exposure"),  translatable("core", "Guide level"),
                           translatable("core", "Luminance"), translatable("core", "Albedo")};
    return names.at(static_cast<std::size_t>(kind));
}

Message figuresOf(const Preset& preset)
{
    const bool isSunny = preset.shadeLux != preset.lux && preset.shadeLux && preset.shadeLux->value > 0.0;
    const std::initializer_list<std::pair<std::optional<Figure>, Message>> figures{
        {preset.lumens, translatable("core", "%1 lm")},
        {preset.candelas, translatable("core", "%1 cd")},
        {preset.nits, translatable("core", "%1 cd/m²")},
        {preset.beamDegrees, translatable("core", "%1° beam")},
        {preset.kelvin, translatable("core", "%1 K")},
        {preset.lux, translatable("core", "%1 lx")},
        {isSunny ? preset.shadeLux : std::nullopt, translatable("core", "%1 lx in shade")},
        {preset.ev100, translatable("core", "EV100 %1")},
        {preset.uniformity, translatable("core", "uniformity %1")},
        {preset.albedo, translatable("core", "albedo %1")}};
    Message line;
    for (const auto& [figure, pattern] : figures) {
        if (figure) {
            const Message part = describeFigure(*figure, pattern);
            line = line.isEmpty() ? part : translatable("core", "%1, %2").arg(line).arg(part);
        }
    }
    return line;
}

bool matches(const Preset& preset, std::string_view query)
{
    std::string text = lowerCase(preset.name) + " ";
    text += presetKindKeys.at(static_cast<std::size_t>(preset.kind));
    if (preset.kind == PresetKind::Lamp) {
        text.append(" ") += lampShapeKeys.at(static_cast<std::size_t>(preset.shape));
    }
    return std::ranges::all_of(words(query), [&text](std::string_view word) {
        return text.find(lowerCase(word)) != std::string::npos;
    });
}

Result<Preset> presetFrom(const Scene& scene, const Actor& actor)
{
    Result<Preset> preset = unnamedPresetFrom(scene, actor);
    if (preset) {
        preset->name = actor.label;
        // What the reader would refuse must never reach a studio's file.
        const Result<PresetLibrary> read = readPresets(writePresets({*preset}));
        preset = read ? Result<Preset>(read->presets.front()) : failure(read.error().cause);
    }
    if (!preset) {
        return failure(
            translatable("core", "%1 cannot be saved: %2").arg(actor.label).arg(preset.error().cause));
    }
    return preset;
}

void mergePresets(std::vector<Preset>& library, const std::vector<Preset>& more)
{
    for (const Preset& preset : more) {
        const auto same = std::ranges::find_if(library, [&preset](const Preset& other) {
            return other.kind == preset.kind && equalsIgnoringCase(other.name, preset.name);
        });
        (same == library.end() ? library.emplace_back() : *same) = preset;
    }
}

Result<std::vector<Preset>> loadPresetsIfAny(const std::string& path)
{
    std::error_code problem;
    return std::filesystem::exists(toPath(path), problem) || problem ? loadPresets(path)
                                                                     : std::vector<Preset>();
}

Result<void> savePresetsInto(const std::string& path, const std::vector<Preset>& more)
{
    return loadPresetsIfAny(path).and_then([&](std::vector<Preset> library) {
        mergePresets(library, more);
        return writeFileAtomically(path, writePresets(library));
    });
}

} // namespace luxbench
