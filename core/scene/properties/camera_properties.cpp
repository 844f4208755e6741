#include "core/scene/properties/property_rows.h"

namespace luxbench {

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
}

} // namespace luxbench
