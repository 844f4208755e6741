#include "core/metering/picture.h"

#include "core/base/work_meter.h"
#include "core/solver/rays/tile_order.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr int tileSide = tileOrderSide;
constexpr int raysPerBatch = 32'768;

constexpr int minRoughPasses = 4;

double radicalInverse(int index, int base)
{
    double value = 0.0;
    for (double place = 1.0; index > 0; index /= base) {
        place /= base;
        value += index % base * place;
    }
    return value;
}

/// Faces that turn different ways get different shades, so that the ambient shows corners.
double ambientShade(const Vec3& normal, const Vec3& lineOfSight)
{
    return 0.55 + 0.2 * normal.z() + 0.08 * std::abs(normal.x()) - 0.2 * normal.dot(lineOfSight);
}

/// What is further off is darker, so that parallel walls stand apart.
double depthShade(Centimetres distance)
{
    constexpr double halfwayCm = 800.0;
    return 0.4 + 0.6 * halfwayCm / (halfwayCm + distance.value());
}

float levelOf(const LinearPixel& pixel)
{
    return pixel[0] + pixel[1] + pixel[2];
}

std::array<float, 3> singlePrecision(const Vec3& vector)
{
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

/// Whether `middle` lies off the line between its neighbours. Even gradients do not.
bool isKinked(float before, float middle, float after)
{
    return std::abs(before + after - 2.0F * middle) > 0.01F * (before + middle + after);
}

} // namespace

Nits luminanceOfPixel(const LinearPixel& pixel)
{
    return Nits(luminanceOf({pixel[0], pixel[1], pixel[2]}));
}

Vec2 placeInPixel(int pass)
{
    // The Halton sequence, wrapped round so that it starts in the centre.
    return {std::fmod(0.5 + radicalInverse(pass, 2) + (pass > 0 ? 1.0 / 32.0 : 0.0), 1.0),
            std::fmod(0.5 + radicalInverse(pass, 3), 1.0)};
}

ProgressivePicture::ProgressivePicture(const LightField& field, const View& view, int width, int height)
    : faded_(fieldSeenFrom(view.location, field)), field_(faded_ ? faded_.get() : &field), perspective_(view),
      picture_{{width, height}, {width, height}, {width, height}},
      sampleCounts_(picture_.luminance.pixels.size()), squaredErrors_(sampleCounts_.size()),
      isRough_(sampleCounts_.size(), true)
{
    if (needsSampling(field)) {
        gathered_ = {width, height};
        surfaces_ = {width, height};
    } else {
        nearby_ = {width, height};
    }
}

bool ProgressivePicture::refine(const SolveOptions& options)
{
    return refineTowards(passesDone_ + 1, options);
}

bool ProgressivePicture::refineTowards(int mostPasses, const SolveOptions& options)
{
    const int height = picture_.luminance.height;
    const int rowsPerBatch = tileSide * std::max(raysPerBatch / (tileSide * picture_.luminance.width), 1);
    if (nextRow_ == 0 && passesDone_ > 0 && gathered_.pixels.empty()) {
        // The choice only ever narrows, or pixels that differ by their count of samples would spread.
        if (passesDone_ == 1) {
            findRoughPixels();
        } else if (passesDone_ >= minRoughPasses) {
            dropSettledPixels();
        }
        // Rough pixels lie far apart, but the looks at one of them share their way through the scene.
        passesAtOnce_ =
            std::clamp(mostPasses - passesDone_, 1, minRoughPasses - passesDone_ % minRoughPasses);
    }
    for (; nextRow_ < height; nextRow_ += rowsPerBatch) {
        if (!traceRows(nextRow_, std::min(nextRow_ + rowsPerBatch, height), options)) {
            return false;
        }
    }
    nextRow_ = 0;
    passesDone_ += passesAtOnce_;
    return true;
}

bool ProgressivePicture::traceRows(int firstRow, int endRow, const SolveOptions& options)
{
    const LinearImage& image = picture_.luminance;
    std::vector<Vec2> places;
    for (int pass = passesDone_; pass < passesDone_ + passesAtOnce_; ++pass) {
        places.push_back(placeInPixel(pass));
    }
    std::vector<Ray> rays;
    std::vector<std::size_t> indices;
    rays.reserve(raysPerBatch);
    indices.reserve(raysPerBatch);
    const auto addTile = [&](int left, int top) {
        for (const TilePlace& inTile : tileOrder) {
            const int column = left + inTile.column;
            const int row = top + inTile.row;
            const std::size_t index = image.indexOf(column, row);
            if (column >= image.width || row >= endRow || !isRough_[index]) {
                continue;
            }
            for (const Vec2& place : places) {
                indices.push_back(index);
                rays.push_back(
                    {perspective_.eye(), perspective_.directionThrough((column + place.x()) / image.width,
                                                                       (row + place.y()) / image.height)});
            }
        }
    };
    // Whole tiles come first, so that each fills one run of the solver.
    for (const bool isWhole : {true, false}) {
        for (int top = firstRow; top < endRow; top += tileSide) {
            for (int left = 0; left < image.width; left += tileSide) {
                if (isWhole == (top + tileSide <= endRow && left + tileSide <= image.width)) {
                    addTile(left, top);
                }
            }
        }
    }
    std::vector<Sight> sights(rays.size());
    const KnownLux borrowed = [&](std::size_t ray, const SurfaceHit& hit) {
        return nearby_.luxAt(indices[ray], rays[ray], hit);
    };
    const bool isDone = lookThroughPixels(
        *field_, rays, passesDone_, options,
        [&](std::size_t first, std::span<const Sight> run) { std::ranges::copy(run, &sights[first]); },
        passesDone_ > 0 && gathered_.pixels.empty() ? borrowed : KnownLux());
    for (std::size_t ray = 0; isDone && ray < rays.size(); ++ray) {
        addSight(indices[ray], rays[ray], sights[ray]);
    }
    return isDone;
}

void ProgressivePicture::addSight(std::size_t index, const Ray& ray, const Sight& sight)
{
    const double weight = 1.0 / ++sampleCounts_[index];
    const auto average = [weight](float& mean, double sample) {
        // Rounding leaves a trace of light on a wall that the sun grazes, and only true black goes unmetered.
        const double bounded = sample < 1e-8 ? 0.0 : std::min(sample, 1e30);
        mean = static_cast<float>(mean + (bounded - mean) * weight);
    };
    const auto averageColour = [&average](LinearPixel& mean, const Rgb& sample) {
        average(mean[0], sample.x());
        average(mean[1], sample.y());
        average(mean[2], sample.z());
    };
    const Rgb direct = sight.luminance - sight.gathered;
    const double offset = std::min(direct.sum(), 1e15) - levelOf(picture_.luminance.pixels[index]);
    squaredErrors_[index] += static_cast<float>(std::min(offset * offset * (1.0 - weight), 1e30));
    averageColour(picture_.luminance.pixels[index], direct);
    if (!gathered_.pixels.empty()) {
        averageColour(gathered_.pixels[index], sight.gathered);
        if (passesDone_ == 0 && sight.hit) {
            surfaces_.pixels[index] = {singlePrecision(sight.hit->point - ray.origin),
                                       singlePrecision(sight.hit->normal),
                                       static_cast<float>(sight.hit->albedo)};
        }
    } else if (passesDone_ == 0) {
        nearby_.remember(index, ray, sight);
    }
    const double shade = sight.hit ? ambientShade(sight.hit->normal, ray.direction) : 0.0;
    average(picture_.ambientResponse.pixels[index],
            sight.hit ? std::max(sight.hit->albedo, 0.01) * shade : 0.0);
    average(picture_.clay.pixels[index], sight.hit ? shade * depthShade(sight.hit->distance) : 0.0);
}

void ProgressivePicture::findRoughPixels()
{
    const LinearImage& image = picture_.luminance;
    std::vector<float> levels(image.pixels.size());
    std::ranges::transform(image.pixels, levels.begin(), levelOf);
    const auto isKinkedAcross = [&](std::size_t index, std::size_t stride) {
        const std::vector<float>& forms = picture_.ambientResponse.pixels;
        return isKinked(levels[index - stride], levels[index], levels[index + stride]) ||
               isKinked(forms[index - stride], forms[index], forms[index + stride]);
    };
    for (int row = 1; row + 1 < image.height; ++row) {
        for (int column = 1; column + 1 < image.width; ++column) {
            const std::size_t index = image.indexOf(column, row);
            isRough_[index] = isKinkedAcross(index, 1) || isKinkedAcross(index, image.indexOf(0, 1));
        }
    }
}

void ProgressivePicture::dropSettledPixels()
{
    // About one level of an 8-bit picture, since evenly spread looks err half as much as random ones.
    constexpr float allowedError = 0.03F;
    const auto count = static_cast<float>(passesDone_);
    for (std::size_t index = 0; index < isRough_.size(); ++index) {
        const float level = levelOf(picture_.luminance.pixels[index]);
        if (isRough_[index] && level > 0.0F) {
            isRough_[index] =
                std::sqrt(squaredErrors_[index] / (count * (count - 1.0F))) > allowedError * level;
        }
    }
}

Picture ProgressivePicture::picture() const
{
    Picture whole = picture_;
    // Noise falls with the root of the passes, and the filter's area with it.
    const double radiusPixels =
        std::max(gathered_.width / (16.0 * std::pow(std::max(passesDone_, 1), 0.25)), 2.0);
    const LinearImage smooth = smoothedAlongSurfaces(gathered_, surfaces_, radiusPixels);
    for (std::size_t index = 0; index < smooth.pixels.size(); ++index) {
        LinearPixel& pixel = whole.luminance.pixels[index];
        std::ranges::transform(pixel, smooth.pixels[index], pixel.begin(), std::plus());
    }
    return whole;
}

std::optional<Picture> takePicture(const LightField& field, const View& view, int width, int height,
                                   int passes, const SolveOptions& options)
{
    ProgressivePicture progress(field, view, width, height);
    const WorkMeter::Step step(static_cast<std::size_t>(passes));
    while (progress.passesDone() < passes) {
        const int before = progress.passesDone();
        if (!progress.refineTowards(passes, options)) {
            return std::nullopt;
        }
        for (int pass = before; pass < progress.passesDone(); ++pass) {
            step.advance();
        }
    }
    return progress.picture();
}

} // namespace luxbench
