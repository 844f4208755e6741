#include "core/review/rule.h"

#include "core/engine/units.h"
#include "core/scene/properties/editor_label.h"
#include "core/scene/properties/property.h"

#include <algorithm>

namespace luxbench {

Finding about(const Actor& actor, Message sentence, Fix fix, double rank)
{
    return {actor.label, {actor.id}, std::move(sentence), std::move(fix), rank};
}

Finding about(const ExposureSource& source, const Scene& scene, Message sentence, Fix fix, double rank)
{
    if (const Actor* actor = scene.find(source.volume)) {
        return about(*actor, std::move(sentence), std::move(fix), rank);
    }
    return {std::string(projectSubject), {}, std::move(sentence), std::move(fix), rank};
}

void addWorst(Findings& findings, Finding finding)
{
    const auto same = std::ranges::find(findings, finding.actors, &Finding::actors);
    if (same == findings.end()) {
        findings.push_back(std::move(finding));
    } else if (finding.rank > same->rank) {
        *same = std::move(finding);
    }
}

Fix editOf(const Actor& actor, Message summary, std::function<void(Actor&)> edit)
{
    return {std::move(summary), [id = actor.id, kind = actor.kind(), edit = std::move(edit)](Scene& scene) {
                if (Actor* found = scene.find(id); found != nullptr && found->kind() == kind) {
                    edit(*found);
                }
            }};
}

Fix lightFix(const Actor& actor, Message summary, const Light& wanted)
{
    // Compared only when it is applied, since a level can have thousands of fixes that never are.
    return editOf(actor, std::move(summary), [was = *actor.light(), wanted](Actor& edited) {
        const Actor before{.body = was};
        const Actor after{.body = wanted};
        for (const Property& property : properties()) {
            if (property.belongsTo(after.kind()) && property.get(before) != property.get(after)) {
                property.set(edited, property.get(after));
                edited.unknown.reset(property.index);
            }
        }
    });
}

Fix unitFix(const Actor& actor, IntensityUnit unit, const EngineVersion& engine)
{
    const Result<Light> converted = convertedTo(*actor.light(), unit, engine);
    if (!converted) {
        return {};
    }
    return lightFix(actor,
                    translatable("core", "Convert to %1, at equal brightness").arg(namesOf(unit).engineName),
                    *converted);
}

Fix overrideFix(const Actor& actor, Message summary,
                std::vector<std::pair<ExposureField, std::optional<double>>> fields)
{
    return editOf(actor, std::move(summary), [fields = std::move(fields)](Actor& edited) {
        for (const auto& [field, value] : fields) {
            (*edited.overrides())[field] = value;
        }
    });
}

bool knows(const Actor& actor, std::initializer_list<PropertyId> ids)
{
    return std::ranges::none_of(ids, [&actor](PropertyId id) { return propertyFor(id).isUnknownOn(actor); });
}

bool knows(const Actor& actor, std::initializer_list<std::string_view> propertyKeys)
{
    return actor.unknown.none() || std::ranges::none_of(propertyKeys, [&actor](std::string_view key) {
               return propertyFor(key).isUnknownOn(actor);
           });
}

std::vector<const Actor*> lightsOf(const Scene& scene)
{
    std::vector<const Actor*> lights;
    for (const Actor& actor : scene.actors) {
        if (isLitUp(actor)) {
            lights.push_back(&actor);
        }
    }
    return lights;
}

std::vector<ExposureField> ignoredFieldsOf(const Actor& holder, std::initializer_list<ExposureField> fields,
                                           const LevelSurvey& survey)
{
    std::vector<ExposureField> ignored;
    for (const ExposureField field : fields) {
        const auto uses = [&](const ExposureView& view) {
            const bool isItsOwn =
                &view == &survey.viewOf(holder) || view.exposure.sources[field].volume == holder.id;
            return isItsOwn && whyIgnored(field, view.exposure.settings).isEmpty();
        };
        if ((*holder.overrides())[field] && std::ranges::none_of(survey.views, uses)) {
            ignored.push_back(field);
        }
    }
    return ignored;
}

Fix untickFix(const Actor& holder, std::span<const ExposureField> fields)
{
    std::vector<std::pair<ExposureField, std::optional<double>>> unticked;
    for (const ExposureField field : fields) {
        unticked.emplace_back(field, std::nullopt);
    }
    return overrideFix(holder, translatable("core", "Untick what is ignored"), std::move(unticked));
}

std::string_view labelOf(ExposureField field)
{
    return propertyFor(field).label;
}

std::string labelOf(ExposureField field, const ProjectSettings& project)
{
    return editorLabelOf(propertyFor(field), project);
}

Message listOf(std::span<const ExposureField> fields, const ExposureOverrides& values)
{
    return listOf(fields, values, {.hasExtendedRange = false});
}

Message listOf(std::span<const ExposureField> fields, const ExposureOverrides& values,
               const ProjectSettings& project)
{
    std::vector<std::string> items;
    for (const ExposureField field : fields) {
        items.push_back(labelOf(field, project) + " " +
                        formatExposureValue(field, values[field].value_or(0.0)));
    }
    return shortList(items);
}

ExposureSource sourceOfEv100(const ExposureView& view, bool isBrightEnd)
{
    using enum ExposureField;
    const bool isManual = view.exposure.settings.method() == MeteringMode::Manual;
    return view.exposure.sources[isManual ? Method : isBrightEnd ? MaxBrightness : MinBrightness];
}

Message whatIsMetered(const MeteredView& metered)
{
    const Actor* actor = metered.view.actor;
    if (metered.isTour) {
        return actor == nullptr
                   ? translatable("core", "A usual view on the floors, of %1 cd/m²,").arg(metered.luminance)
                   : translatable("core", "A usual view in %2, of %1 cd/m²,")
                         .arg(metered.luminance)
                         .arg(actor->label);
    }
    if (!metered.floorLux) {
        return translatable("core", "The %1 cd/m² that %2 meters").arg(metered.luminance).arg(actor->label);
    }
    if (actor == nullptr) {
        return translatable("core", "An 18% card at the floor's mean of %1 lx").arg(*metered.floorLux);
    }
    return translatable("core", "An 18% card at the floor's mean of %1 lx in %2")
        .arg(*metered.floorLux)
        .arg(actor->label);
}

} // namespace luxbench
