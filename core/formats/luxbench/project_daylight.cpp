#include "core/formats/luxbench/project_daylight.h"

#include "core/formats/luxbench/packed_list.h"

#include <algorithm>

namespace luxbench {
namespace {

int wholeNumberIn(const JsonCursor& json)
{
    return static_cast<int>(std::clamp(json.number(), -1e6, 1e6));
}

} // namespace

Json skyPictureJson(const SkyDome& picture)
{
    return {{"name", picture.name()},
            {"columns", picture.picture().width},
            {"pixels", packedList(picture.picture().pixels)}};
}

SkyDome readSkyPictureJson(const JsonCursor& json)
{
    json.allowOnly({"name", "columns", "pixels"});
    LinearImage image;
    image.pixels = unpackedList<LinearPixel>(json.member("pixels"));
    image.width = std::max(wholeNumberIn(json.member("columns")), 1);
    image.height = static_cast<int>(std::ssize(image.pixels) / image.width);
    return orFail(skyDomeOfPicture(json.member("name").string(), image), json);
}

Json curveJson(const Curve& curve)
{
    Json keys = Json::array();
    for (const auto& [mode, time, value, arrive, leave] : curve.keys) {
        keys.push_back({static_cast<int>(mode), time, value, arrive, leave});
    }
    return {{"name", curve.name}, {"keys", std::move(keys)}};
}

Curve readCurveJson(const JsonCursor& json)
{
    json.allowOnly({"name", "keys"});
    Curve curve{json.member("name").string(), {}};
    for (const JsonCursor& key : json.member("keys").elements()) {
        const Eigen::VectorXd numbers = key.numbers(5).cwiseMax(-1e12).cwiseMin(1e12);
        curve.keys.push_back({static_cast<Curve::Mode>(static_cast<int>(std::clamp(numbers[0], 0.0, 2.0))),
                              numbers[1], numbers[2], numbers[3], numbers[4]});
    }
    std::ranges::stable_sort(curve.keys, {}, &Curve::Key::time);
    return curve;
}

Json siteJson(const Site& site)
{
    return {{"latitude", site.latitude.value()},
            {"longitude", site.longitude.value()},
            {"utc_offset", site.utcOffsetHours},
            {"north", site.north.value()},
            {"year", site.year},
            {"month", site.month},
            {"day", site.day},
            {"hours", site.clockHours}};
}

Site readSiteJson(const JsonCursor& json)
{
    json.allowOnly({"latitude", "longitude", "utc_offset", "north", "year", "month", "day", "hours"});
    const auto number = [&json](const char* key) { return json.member(key).number(); };
    const auto whole = [&json](const char* key) { return wholeNumberIn(json.member(key)); };
    const Site site{Degrees(number("latitude")),
                    Degrees(number("longitude")),
                    number("utc_offset"),
                    Degrees(number("north")),
                    whole("year"),
                    whole("month"),
                    whole("day"),
                    number("hours")};
    if (!site.isValid()) {
        json.fail(translatable("core", "there is no such place or time"));
    }
    return site;
}

} // namespace luxbench
