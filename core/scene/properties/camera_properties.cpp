#include "core/scene/properties/property_rows.h"

namespace luxbench {
namespace {

void addLensRows(PropertyRows& rows)
{
    const auto add = [&rows](double Camera::* member, std::string_view key, std::string_view name,
                             std::string_view label) {
        return rows.add(member, key, name, label)
            .within("LensSettings")
            .range(0)
            .help(translatable("core", "A limit of the lens. The current value is kept within it."));
    };
    rows.section(Category::Advanced, kindsOf(ActorKind::CineCamera));
    add(&Camera::minFocalLengthMm, "min_focal_length", "MinFocalLength", "Min Focal Length").unit("mm");
    add(&Camera::maxFocalLengthMm, "max_focal_length", "MaxFocalLength", "Max Focal Length").unit("mm");
    add(&Camera::minAperture, "min_fstop", "MinFStop", "Min FStop");
    add(&Camera::maxAperture, "max_fstop", "MaxFStop", "Max FStop");
}

} // namespace

void addCameraRows(PropertyRows& rows)
{
    using Kind = ActorKind;
    const Message sensorHelp = translatable("core", "With the focal length, it sets the field of view.");
    rows.section(Category::Camera, kindsOf(Kind::CineCamera));
    rows.add(&Camera::focalLengthMm, "current_focal_length", "CurrentFocalLength", "Current Focal Length")
        .as(PropertyId::CurrentFocalLength)
        .unit("mm")
        .range(0.1)
        .alwaysWritten()
        .help(translatable("core", "A longer lens sees less."));
    rows.add(&Camera::aperture, "current_aperture", "CurrentAperture", "Current Aperture")
        .as(PropertyId::CurrentAperture)
        .range(0.1)
        .alwaysWritten()
        .help(translatable("core",
                           "Replaces the F-stop of every volume, so in Manual it changes the exposure."));
    rows.add(&Camera::sensorWidthMm, "sensor_width", "SensorWidth", "Sensor Width")
        .within("Filmback")
        .unit("mm")
        .range(0.1)
        .alwaysWritten()
        .help(sensorHelp);
    rows.add(&Camera::sensorHeightMm, "sensor_height", "SensorHeight", "Sensor Height")
        .within("Filmback")
        .unit("mm")
        .range(0.1)
        .alwaysWritten()
        .help(sensorHelp);

    rows.section(Category::Camera, kindsOf(Kind::Camera));
    rows.add(&Camera::fieldOfView, "field_of_view", "FieldOfView", "Field Of View")
        .as(PropertyId::FieldOfView)
        .unit("°")
        .range(1, 179)
        .help(translatable("core", "The whole angle from the picture's left edge to its right."));
    rows.add(&Camera::aspectRatio, "aspect_ratio", "AspectRatio", "Aspect Ratio")
        .range(0.1, 10)
        .help(translatable("core", "The picture's width over its height."));

    const Message stateHelp =
        translatable("core", "A capture needs one of these two for exposure settings to have any effect.");
    rows.section(Category::Camera, kindsOf(Kind::SceneCapture));
    rows.add(&Camera::capturesEveryFrame, "capture_every_frame", "bCaptureEveryFrame", "Capture Every Frame")
        .help(stateHelp);
    rows.add(&Camera::alwaysPersistsRenderingState, "always_persist_rendering_state",
             "bAlwaysPersistRenderingState", "Persist Rendering State")
        .help(stateHelp);

    rows.add(&Camera::blendWeight, "post_process_blend_weight", "PostProcessBlendWeight",
             "Post Process Weight")
        .only(cameraKinds)
        .range(0, 1)
        .help(translatable("core", "How far the camera pulls each exposure number toward its own."));
    addLensRows(rows);
}

} // namespace luxbench
