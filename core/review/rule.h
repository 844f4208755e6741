#pragma once

#include "core/engine/exposure.h"
#include "core/review/finding.h"
#include "core/review/survey.h"
#include "core/scene/geometry/light_bounds.h"
#include "core/scene/properties/property_id.h"

// A rule, and the helpers that rules share. Each rule is one file in rules/.
namespace luxbench {

struct Rule {
    std::string_view code; ///< Never changes: waivers and scripts hold it.
    Severity severity;
    Message title;
    void (*check)(const LevelSurvey&, Findings&);
    bool isHabit = false; ///< It comes from a template or a way of working, and is said once for a project.
};

/// In the order of docs/findings.md.
std::span<const Rule> reviewRules();

Finding about(const Actor& actor, Message sentence, Fix fix = {}, double rank = 0.0);
/// About the actor that set a field; or the project, where no actor did.
Finding about(const ExposureSource& source, const Scene& scene, Message sentence, Fix fix = {},
              double rank = 0.0);

/// Adds a finding unless its subject has one that is as bad.
void addWorst(Findings& findings, Finding finding);

Fix editOf(const Actor& actor, Message summary, std::function<void(Actor&)> edit);
/// Replaces the actor's light with `wanted`, but only in the properties in which they differ now.
Fix lightFix(const Actor& actor, Message summary, const Light& wanted);
/// Empty where the light has no such value.
Fix unitFix(const Actor& actor, IntensityUnit unit, const EngineVersion& engine);
/// Sets each field that has a value, and unticks each that has none.
Fix overrideFix(const Actor& actor, Message summary,
                std::vector<std::pair<ExposureField, std::optional<double>>> fields);

/// Whether none of these properties sits in a class that was not read.
bool knows(const Actor& actor, std::initializer_list<PropertyId> ids);
/// The same by key, as release 0.2.0 had it.
bool knows(const Actor& actor, std::initializer_list<std::string_view> propertyKeys);

/// The lights that are on.
std::vector<const Actor*> lightsOf(const Scene& scene);

/// Those of `fields` that the holder ticks, and that the engine ignores in its own view and in every other.
std::vector<ExposureField> ignoredFieldsOf(const Actor& holder, std::initializer_list<ExposureField> fields,
                                           const LevelSurvey& survey);
Fix untickFix(const Actor& holder, std::span<const ExposureField> fields);

/// "Min EV100 3, Max EV100 3", as the editor names them in this project.
Message listOf(std::span<const ExposureField> fields, const ExposureOverrides& values,
               const ProjectSettings& project);
std::string labelOf(ExposureField field, const ProjectSettings& project);
/// The same without the extended range, as release 0.2.0 had them.
Message listOf(std::span<const ExposureField> fields, const ExposureOverrides& values);
std::string_view labelOf(ExposureField field);

/// What set the view's EV100: its limit at the bright or the dark end, or in Manual its method.
ExposureSource sourceOfEv100(const ExposureView& view, bool isBrightEnd);

/// "Hall Camera meters 12 cd/m²", or "An 18% card under the floor's mean of 200 lx".
Message whatIsMetered(const MeteredView& metered);

} // namespace luxbench
