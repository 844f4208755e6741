#include "core/project/open_flags.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/project/engine_install.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

/// In English, as the flags and their help are.
tl::unexpected<Error> badFlag(const std::string& cause)
{
    return failure(Message::verbatim(cause));
}

Result<SettingOverrides> overridesIn(const OpenFlags& flags)
{
    SettingOverrides overrides{.ini = flags.ini};
    if (flags.engine) {
        const Result<const EngineVersion*> engine = findEngine(*flags.engine);
        if (!engine) {
            return badFlag("--engine: " + engine.error().cause.english());
        }
        overrides.engine = *engine;
    }
    if (flags.extendedRange) {
        const Result<bool> isOn = parseEngineSwitch(*flags.extendedRange);
        if (!isOn) {
            return badFlag("--extended-range must be on or off");
        }
        overrides.hasExtendedRange = *isOn;
    }
    if (flags.lensAttenuation) {
        const Result<double> attenuation = parseTypedNumber(*flags.lensAttenuation);
        if (!attenuation) {
            return badFlag("--lens-attenuation: " + attenuation.error().cause.english());
        }
        if (*attenuation <= 0.0) {
            return badFlag("--lens-attenuation must be above 0");
        }
        overrides.lensAttenuation = *attenuation;
    }
    return overrides;
}

} // namespace

SourcedSettings SettingOverrides::appliedTo(SourcedSettings found) const
{
    if (ini) {
        const EngineVersion* foundEngine = found.project.engine;
        std::copy(ini->sources.begin() + 1, ini->sources.end(), found.sources.begin() + 1);
        found.project = ini->project;
        found.project.engine = foundEngine;
    }
    ProjectSettings flagged = found.project;
    flagged.engine = engine != nullptr ? engine : flagged.engine;
    flagged.hasExtendedRange = hasExtendedRange.value_or(flagged.hasExtendedRange);
    flagged.lensAttenuation = lensAttenuation.value_or(flagged.lensAttenuation);
    const Message flag = Message::verbatim("a flag");
    found.change(flagged, flag);
    // A flag that agrees with what was assumed makes it known.
    if (engine != nullptr) {
        found.sources.at(0).origin = flag;
    }
    if (hasExtendedRange) {
        found.sources.at(1).origin = flag;
    }
    return found;
}

Result<OpenPlan> planOpening(const OpenFlags& flags)
{
    const bool isSceneAProject = extensionOf(flags.scene) == ".uproject";
    if (flags.level && !isSceneAProject) {
        return badFlag("--level picks a level of a .uproject, so SCENE must be one");
    }
    if (flags.project && (isSceneAProject || extensionOf(*flags.project) != ".uproject")) {
        return badFlag("--project takes a .uproject, for a SCENE that is not one itself");
    }
    const Result<SettingOverrides> overrides = overridesIn(flags);
    if (!overrides) {
        return failure(overrides);
    }
    OpenRequest request{.level = flags.level.value_or(""),
                        .adjust = [own = *overrides](const ProjectSettings& found) {
                            return own.appliedTo({found, {}}).project;
                        }};
    if (flags.encoding) {
        if (const Result<void> known = checkEncoding(*flags.encoding); !known) {
            return badFlag("--encoding: " + known.error().cause.english());
        }
        request.encoding = *flags.encoding;
    }
    if (flags.project) {
        Result<UnrealProject> project = openUnrealProject(*flags.project);
        if (!project) {
            return failure(project);
        }
        request.project = std::move(*project);
    }
    if (flags.engineContent) {
        const Result<std::string> folder = engineFolderAt(*flags.engineContent);
        if (!folder) {
            return badFlag("--engine-content: " + folder.error().message().english());
        }
        request.engineFolder = *folder;
    }
    for (const std::string& choice : flags.layers) {
        const std::size_t sign = choice.rfind('=');
        const Result<bool> isOn = parseEngineSwitch(choice.substr(sign + 1));
        if (sign == std::string::npos || !isOn) {
            return badFlag("--layer takes NAME=on or NAME=off");
        }
        request.layers[choice.substr(0, sign)] = *isOn;
    }
    return OpenPlan{std::move(request), *overrides};
}

} // namespace luxbench
