#include "core/formats/report/lux_picture.h"

#include "core/base/maths.h"
#include "core/photometry/lux_ramp.h"
#include "core/solver/contours.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr Srgb8 lightColour{0xff, 0xb0, 0x2e};
constexpr Srgb8 volumeColour{0xc9, 0xa8, 0xff};

/// The entries either side of `position`, and how far it is from the first to the second.
std::tuple<int, int, double> straddle(double position, int count)
{
    const double within = std::clamp(position, 0.0, count - 1.0);
    const int first = static_cast<int>(within);
    return {first, std::min(first + 1, count - 1), within - first};
}

Srgb8 rampColour(double share)
{
    const int count = static_cast<int>(luxRampColours.size());
    const auto [first, second, between] = straddle(share * (count - 1), count);
    const Srgb8 from = luxRampColours.at(static_cast<std::size_t>(first));
    const Srgb8 to = luxRampColours.at(static_cast<std::size_t>(second));
    const auto mixed = [between](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, between)));
    };
    return {mixed(from.red, to.red), mixed(from.green, to.green), mixed(from.blue, to.blue)};
}

/// `x` and `y` run from 0 to 1 over the map.
double luxAt(const LuxMap& map, double x, double y)
{
    const auto [left, right, across] = straddle(x * map.grid.columns - 0.5, map.grid.columns);
    const auto [top, bottom, down] = straddle(y * map.grid.rows - 0.5, map.grid.rows);
    return std::lerp(std::lerp(map.at(left, top), map.at(right, top), across),
                     std::lerp(map.at(left, bottom), map.at(right, bottom), across), down);
}

void paintDot(DisplayImage& image, const Vec2& pixel, int radius, Srgb8 colour)
{
    const bool isInside =
        pixel.x() >= 0.0 && pixel.y() >= 0.0 && pixel.x() < image.width && pixel.y() < image.height;
    if (!isInside) {
        return;
    }
    const int x = static_cast<int>(pixel.x());
    const int y = static_cast<int>(pixel.y());
    for (int row = std::max(y - radius, 0); row <= std::min(y + radius, image.height - 1); ++row) {
        for (int column = std::max(x - radius, 0); column <= std::min(x + radius, image.width - 1);
             ++column) {
            if (square(column - x) + square(row - y) <= square(radius + 0.3)) {
                image.pixels[image.indexOf(column, row)] = colour;
            }
        }
    }
}

void paintActors(DisplayImage& image, const Grid& grid, const Scene& scene)
{
    const auto pixelOf = [&](const Vec3& point) {
        return Vec2((point - grid.corner).x() / grid.across.x() * image.width,
                    (point - grid.corner).y() / grid.along.y() * image.height);
    };
    const auto lightCount = std::ranges::count_if(scene.actors, &Actor::isLocalLight);
    for (const Actor& actor : scene.actors) {
        if (actor.isLocalLight()) {
            paintDot(image, pixelOf(actor.transform.location),
                     lightCount > 1000  ? 0
                     : lightCount > 200 ? 1
                                        : 3,
                     lightColour);
        }
        const Volume* volume = actor.volume();
        if (volume == nullptr || volume->isUnbound || !volume->brush) {
            continue;
        }
        for (const Polygon& polygon : transformed(*volume->brush, actor.transform).polygons) {
            for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
                const Vec2 from = pixelOf(polygon[corner]);
                const Vec2 edge = pixelOf(polygon[(corner + 1) % polygon.size()]) - from;
                const int steps = static_cast<int>(std::min(edge.norm(), 4000.0)) + 1;
                for (int step = 0; step < steps; ++step) {
                    paintDot(image, from + edge * step / steps, 0, volumeColour);
                }
            }
        }
    }
}

} // namespace

LuxPicture pictureOf(const LuxMap& floor, const Scene& scene)
{
    const Vec2 size(floor.grid.across.norm(), floor.grid.along.norm());
    const Vec2 pixels = (size * std::min(640.0 / size.x(), 400.0 / size.y())).cwiseMax(8.0);
    LuxPicture picture{DisplayImage(static_cast<int>(pixels.x()), static_cast<int>(pixels.y())), {}};
    DisplayImage& image = picture.image;

    const LuxStatistics statistics = statisticsOnFloor(floor, scene.workPlane);
    const Lux most = brightLevelOn(floor, scene.workPlane);
    const Lux least = std::clamp(statistics.least, most / 1000.0, most / 10.0);
    const auto colourOf = [&](Lux lux) {
        return rampColour(lux > least ? std::log(lux / least) / std::log(most / least) : 0.0);
    };
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            image.pixels[image.indexOf(column, row)] =
                colourOf(Lux(luxAt(floor, (column + 0.5) / image.width, (row + 0.5) / image.height)));
        }
    }
    paintActors(image, floor.grid, scene);
    for (const Lux level : most > Lux() ? roundLevels(least, most) : std::vector<Lux>()) {
        picture.legend.emplace_back(level, colourOf(level));
    }
    return picture;
}

} // namespace luxbench
