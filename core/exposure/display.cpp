#include "core/exposure/display.h"

#include "core/engine/white_balance.h"
#include "core/exposure/film_table.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// What a white surface gets: a mid-toned wall then lies about three stops under the metered average.
constexpr float ambientExposure = 0.14F;

/// The ambient fades where there is real light, so that it washes out nothing that could be seen anyway.
LinearPixel exposedPixel(const LinearPixel& nits, double scale, float ambient)
{
    const double level = (static_cast<double>(nits[0]) + nits[1] + nits[2]) / 3.0 * scale;
    const double added = std::sqrt(level * level + ambient * ambient) - level;
    const auto expose = [&](float channel) {
        return static_cast<float>(std::clamp(channel * scale + added, 0.0, 1e30));
    };
    return {expose(nits[0]), expose(nits[1]), expose(nits[2])};
}

LinearPixel balanced(const LinearPixel& nits, const Eigen::Matrix3f& balance)
{
    const Eigen::Vector3f colour = (balance * Eigen::Vector3f(nits.data())).cwiseMax(0.0F);
    return {colour.x(), colour.y(), colour.z()};
}

Srgb8 reinhard(const LinearPixel& pixel)
{
    const auto level = [](double channel) {
        return static_cast<std::uint8_t>(std::lround(255.0 * encodeSrgb(channel / (1.0 + channel))));
    };
    return {level(pixel[0]), level(pixel[1]), level(pixel[2])};
}

Srgb8 falseColour(const LinearPixel& nits, float ambientResponse, const FalseColourScale& scale,
                  const ProjectSettings& project)
{
    const std::size_t band = scale.bandOf(ev100OfLuminance(luminanceOfPixel(nits), project));
    const Srgb8 colour = FalseColourScale::colours.at(band);
    // Ambient only gives form to what is below the scale, so every colour on it stays a reading.
    const auto lifted = [lift = band == 0 ? 40.0F * std::sqrt(ambientResponse) : 0.0F](std::uint8_t level) {
        return static_cast<std::uint8_t>(static_cast<float>(level) + lift);
    };
    return {lifted(colour.red), lifted(colour.green), lifted(colour.blue)};
}

Srgb8 clayColour(float shade)
{
    const auto level = [shade](double background, double tint) {
        const double lit = std::min(tint * std::pow(shade, 1.6), 1.0);
        return static_cast<std::uint8_t>(std::lround(255.0 * encodeSrgb(shade > 0.0F ? lit : background)));
    };
    return {level(0.02, 1.25), level(0.025, 1.17), level(0.035, 1.05)};
}

/// With no light in view, the ambient alone leaves dark materials black.
bool showsClay(const Picture& picture, const DisplayOptions& options)
{
    return options.mode == DisplayMode::Clay ||
           (options.hasAmbient && options.mode != DisplayMode::FalseColour && !picture.clay.pixels.empty() &&
            std::ranges::all_of(picture.luminance.pixels,
                                [](const LinearPixel& pixel) { return pixel == LinearPixel(); }));
}

void paintZebras(DisplayImage& image, const Picture& picture, double scale, FilmTable& film)
{
    const int stripeWidth = std::max(image.width / 200, 1);
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            if ((column + row) / stripeWidth % 3 != 0) {
                continue;
            }
            const Srgb8 shown = film.lookUp(exposedPixel(picture.luminance.at(column, row), scale, 0.0F));
            const int brightest = std::max({shown.red, shown.green, shown.blue});
            if (brightest == 255) {
                image.pixels[image.indexOf(column, row)] = {240, 48, 48};
            } else if (brightest == 0 && picture.ambientResponse.at(column, row) > 0.0F) {
                image.pixels[image.indexOf(column, row)] = {36, 72, 168};
            }
        }
    }
}

} // namespace

std::size_t FalseColourScale::bandOf(Ev100 ev100) const
{
    return static_cast<std::size_t>(
        std::clamp(std::round(ev100.value()) - firstEv100, 0.0, colours.size() - 1.0));
}

FalseColourScale falseColourScaleOf(const MeteredExposure& exposure)
{
    // Black reads as EV100 -13.3, which must stay in the first band.
    constexpr int lowestFirstEv100 = -13;
    constexpr int bandsBelowGrey = FalseColourScale::colours.size() / 2;
    return {
        std::max(static_cast<int>(std::lround(exposure.ev100.value())) - bandsBelowGrey, lowestFirstEv100)};
}

DisplayImage displayed(const Picture& picture, const MeteredExposure& exposure,
                       const ProjectSettings& project, const DisplayOptions& options)
{
    DisplayImage image(picture.luminance.width, picture.luminance.height);
    if (showsClay(picture, options)) {
        std::ranges::transform(picture.clay.pixels, image.pixels.begin(), clayColour);
        return image;
    }
    FilmTable film(tonemapperOf(exposure.settings));
    const FalseColourScale scale = falseColourScaleOf(exposure);
    const Eigen::Matrix3f balance = colourBalanceOf(exposure.settings).cast<float>();
    const bool isNeutral = balance.isIdentity();
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        const LinearPixel& nits = picture.luminance.pixels[index];
        const float response = options.hasAmbient ? picture.ambientResponse.pixels[index] : 0.0F;
        const LinearPixel input = exposedPixel(isNeutral ? nits : balanced(nits, balance), exposure.scale,
                                               ambientExposure * response);
        image.pixels[index] = options.mode == DisplayMode::Film ? film.lookUp(input)
                              : options.mode == DisplayMode::Reinhard
                                  ? reinhard(input)
                                  : falseColour(nits, response, scale, project);
    }
    if (options.hasZebras) {
        paintZebras(image, picture, exposure.scale, film);
    }
    return image;
}

} // namespace luxbench
