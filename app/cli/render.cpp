#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "app/cli/meter_flags.h"
#include "app/cli/transport_flags.h"
#include "core/advice/readouts/light_notes.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/engine/exposure.h"
#include "core/exposure/camera_meter.h"
#include "core/exposure/display.h"
#include "core/exposure/view_exposure.h"
#include "core/formats/image/image_file.h"
#include "core/metering/staging.h"

#include <fmt/format.h>

namespace luxbench::cli {
namespace {

constexpr int defaultPictureWidth = 960;
constexpr int mostPasses = 4096;

/// 0 if the flag was not given.
int boundedCountFrom(const Arguments& arguments, const std::string& flag, int most)
{
    const double count = arguments.has(flag) ? arguments.number(flag) : 0.0;
    if (arguments.has(flag) && (count < 1.0 || count > most || count != std::floor(count))) {
        throw Refusal(fmt::format("{} must be a whole number from 1 to {}", flag, most));
    }
    return static_cast<int>(count);
}

DisplayOptions displayFrom(const Arguments& arguments, bool isLinear)
{
    if (isLinear && (arguments.has("--display") || arguments.has("--zebras") || arguments.has("--ambient"))) {
        throw Refusal("an EXR holds cd/m² as they are; --display, --zebras and --ambient are for PNG");
    }
    const std::size_t mode = choiceFrom(
        arguments, "--display", std::array<std::string_view, 4>{"film", "reinhard", "false-colour", "clay"});
    return {static_cast<DisplayMode>(mode), arguments.has("--zebras"), arguments.has("--ambient")};
}

/// Null where the flags give a view of their own, or the scene has no camera.
const Actor* cameraFrom(const Arguments& arguments, const Scene& scene)
{
    if (arguments.has("--at") != arguments.has("--look-at") ||
        (arguments.has("--at") && arguments.has("--camera"))) {
        throw Refusal("give either --camera, or both --at and --look-at");
    }
    if (!arguments.has("--camera")) {
        return arguments.has("--at") ? nullptr : mainCameraOf(scene);
    }
    return &cameraNamed(arguments, scene);
}

View viewFrom(const Arguments& arguments, const Actor* camera, const Scene& scene, const LightField& field)
{
    View view;
    if (camera != nullptr) {
        view = viewThrough(*camera);
    } else if (arguments.has("--at")) {
        view.location = vectorFrom(arguments, "--at", Vec3::Zero());
        const Vec3 ahead = vectorFrom(arguments, "--look-at", Vec3::Zero()) - view.location;
        if (ahead.isZero()) {
            throw Refusal("--look-at is the same point as --at");
        }
        view.rotation = aimedAlong({}, ahead);
    } else {
        view = openingViewOf(scene, field, view.aspectRatio);
    }
    view.fieldOfView = fieldOfViewFrom(arguments, view.fieldOfView);
    return view;
}

void describePicture(Report& report, const MeteredExposure& exposure, const View& view,
                     const ProjectSettings& project)
{
    const std::string cause = causeOf(exposure, project).english();
    const Stops bias = biasAt(exposure.average, exposure.settings, project);
    const Vec3 direction = forwardOf(view.rotation);
    report.json.update({{"average_luminance", exposure.average.value()},
                        {"ev100", exposure.ev100.value()},
                        {"white_point", exposure.whitePoint.value()},
                        {"bias", bias.value()},
                        {"scale", exposure.scale},
                        {"exposure", cause},
                        {"location", {view.location.x(), view.location.y(), view.location.z()}},
                        {"direction", {direction.x(), direction.y(), direction.z()}},
                        {"field_of_view", view.fieldOfView.value()}});
    report.text = formatTable(
        {{"Seen from", fmt::format("{:.0f},{:.0f},{:.0f}, {:.1f}° wide", view.location.x(), view.location.y(),
                                   view.location.z(), view.fieldOfView.value())},
         {"Metered average", formatPlain(exposure.average.value(), 4) + " cd/m²"},
         {"Engine EV100", fmt::format("{:.2f} ({})", exposure.ev100.value(), cause)},
         {"Compensation", formatSigned(bias.value())}});
}

Report render(const Arguments& arguments)
{
    const std::string output = arguments.text("--output");
    const bool isLinear = extensionOf(output) == ".exr";
    if (!isLinear && extensionOf(output) != ".png") {
        throw Refusal("-o: a picture is written as .png or .exr");
    }
    const DisplayOptions display = displayFrom(arguments, isLinear);
    const SolveOptions options{.threads = threadsFrom(arguments)};
    const int askedWidth = boundedCountFrom(arguments, "--width", mostPictureSide);
    const int askedHeight = boundedCountFrom(arguments, "--height", mostPictureSide);
    const int askedPasses = boundedCountFrom(arguments, "--passes", mostPasses);

    Report report;
    Scene scene = sceneFrom(arguments, report.warnings);
    scene.transport = transportFrom(arguments, scene.transport);
    append(report.warnings, summariseSceneNotes(scene));
    const Actor* camera = cameraFrom(arguments, scene);
    const CameraMeter meter(scene);
    const LightField& field = *meter.field();
    View view = viewFrom(arguments, camera, scene, field);
    if (camera == nullptr && !arguments.has("--at") && !(scene.level && scene.level->start)) {
        report.warnings.push_back(Message::verbatim(
            "The scene has no camera, so a view was chosen. Choose your own with --at and --look-at."));
    }
    const int width = askedWidth > 0 ? askedWidth : defaultPictureWidth;
    const int height = askedHeight > 0 ? askedHeight : pictureHeightFor(view, width);
    view.aspectRatio = 1.0 * width / height;
    Shot shot = shotOf(scene, view, camera);
    if (arguments.has("--ev100")) {
        shot.settings = withFixedEv100(shot.settings, Ev100(arguments.number("--ev100")), scene.project);
    }

    const Picture picture =
        takePicture(field, view, width, height, askedPasses > 0 ? askedPasses : passesOfCleanPicture, options)
            .value_or(Picture());
    const MeteredExposure exposure = meter.meter(shot, picture);
    const std::string bytes =
        orRefuse(isLinear ? encodeExr(picture.luminance)
                          : encodePng(displayed(picture, exposure, scene.project, display)));
    if (const Result<void> written = writeFileAtomically(output, bytes); !written) {
        throw Refusal(written.error().message().english());
    }

    describePicture(report, exposure, view, scene.project);
    if (display.mode == DisplayMode::FalseColour) {
        const int first = falseColourScaleOf(exposure).firstEv100;
        const int last = first + static_cast<int>(FalseColourScale::colours.size()) - 1;
        report.json["false_colour_ev100"] = {first, last};
        report.text += fmt::format("Each colour is one EV100, from {} (darkest) to {}.\n", first, last);
    }
    const std::string includes = meter.coverage().english();
    report.json.update({{"camera", camera != nullptr ? Json(camera->label) : Json()},
                        {"width", width},
                        {"height", height},
                        {"includes", includes},
                        {"coverage", coverageJson(scene)}});
    report.text += includes + ".\n";
    return report;
}

} // namespace

Command renderCommand()
{
    using enum Parameter::Use;
    const std::vector<Parameter> parameters{
        sceneParameter(),
        {"-o,--output", "FILE.png|FILE.exr", "As displayed, or linear in cd/m²", Required},
        {"--camera", "LABEL",
         "The camera to look through (the player's start, else the first camera, else a chosen view)"},
        {"--at", "X,Y,Z", "Look from here instead"},
        {"--look-at", "X,Y,Z", "And toward here"},
        {"--fov", "DEGREES", "The view from side to side (the camera's, or 90)"},
        {"--width", "PIXELS", "The picture's width (960)"},
        {"--height", "PIXELS", "Its height (by the camera's shape, or 16:9)"},
        {"--passes", "N", "The most looks at each pixel; more make less noise (16)"},
        {"--display", "film|reinhard|false-colour|clay",
         "How a PNG shows the light (film, the engine's curve); clay shows only the forms"},
        {"--zebras", "", "Stripe what clips to white or black", Switch},
        {"--ambient", "", "Keep unlit surfaces visible; no figure includes it", Switch},
        {"--ev100", "EV", "Fix the exposure, with no compensation, as the editor's viewport can"}};
    return {"render", "A camera's picture, and the exposure that the engine would meter from it",
            withTransportParameters(parameters), render};
}

} // namespace luxbench::cli
