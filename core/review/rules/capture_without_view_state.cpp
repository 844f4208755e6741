#include "core/base/numbers.h"
#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

void checkCaptureWithoutViewState(const LevelSurvey& survey, Findings& findings)
{
    for (const Actor& actor : survey.scene.actors) {
        const Camera* camera = actor.camera();
        if (camera != nullptr && camera->kind == CameraKind::SceneCapture && !camera->capturesEveryFrame &&
            !camera->alwaysPersistsRenderingState) {
            findings.push_back(about(
                actor,
                translatable(
                    "core",
                    "It neither captures every frame nor persists its rendering state, so it has no view state, and its compensation of %1 changes no pixel.")
                    .arg(formatSigned(survey.viewOf(actor).exposure.settings.bias().value())),
                editOf(actor, translatable("core", "Tick Always Persist Rendering State"),
                       [](Actor& edited) { edited.camera()->alwaysPersistsRenderingState = true; })));
        }
    }
}

} // namespace

Rule rules::captureWithoutViewState()
{
    return {"capture_without_view_state", Severity::Note,
            translatable("core", "A scene capture ignores exposure"), checkCaptureWithoutViewState};
}

} // namespace luxbench
