#pragma once

#include "core/formats/luxbench/project_actor.h"
#include "core/photometry/sun_position.h"

namespace luxbench {

Json skyPictureJson(const SkyDome& picture);
SkyDome readSkyPictureJson(const JsonCursor& json);

Json curveJson(const Curve& curve);
Curve readCurveJson(const JsonCursor& json);

Json siteJson(const Site& site);
Site readSiteJson(const JsonCursor& json);

} // namespace luxbench
