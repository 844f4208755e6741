#include "core/exposure/film_table.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

// Nodes lie a third of a stop apart up to an input of 256, and evenly near black so that 0 is one of them.
constexpr std::size_t nodesPerSide = 52;
constexpr float nodesPerStop = 3.0F;
constexpr float darkStep = 1.0F / 512.0F;
constexpr std::array<std::size_t, 3> nodeStrides{1, nodesPerSide, nodesPerSide * nodesPerSide};

float placeOf(float exposed)
{
    return std::min(nodesPerStop * std::log2(exposed / darkStep + 1.0F), nodesPerSide - 1.001F);
}

double exposedAt(std::size_t place)
{
    return darkStep * (std::exp2(static_cast<double>(place) / nodesPerStop) - 1.0);
}

} // namespace

FilmTable::FilmTable(const Tonemapper& tonemapper)
    : tonemapper_(tonemapper), nodes_(nodesPerSide * nodesPerSide * nodesPerSide, Levels{-1.0F})
{
}

const FilmTable::Levels& FilmTable::node(std::size_t index)
{
    Levels& levels = nodes_[index];
    if (levels[0] < 0.0F) {
        const Rgb shown = tonemapped(tonemapper_, {exposedAt(index % nodesPerSide),
                                                   exposedAt(index / nodesPerSide % nodesPerSide),
                                                   exposedAt(index / nodeStrides[2])});
        const auto levelOf = [](double linear) { return static_cast<float>(255.0 * encodeSrgb(linear)); };
        levels = {levelOf(shown.x()), levelOf(shown.y()), levelOf(shown.z())};
    }
    return levels;
}

Srgb8 FilmTable::lookUp(const LinearPixel& exposed)
{
    struct Step {
        float share;
        std::size_t stride;
    };
    std::array<Step, 3> steps{};
    std::size_t index = 0;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const float place = placeOf(exposed[channel]);
        const auto whole = static_cast<std::size_t>(place);
        index += whole * nodeStrides[channel];
        steps[channel] = {place - static_cast<float>(whole), nodeStrides[channel]};
    }
    // Tetrahedral interpolation: cross the cell by its edges, the longest step first. Greys stay neutral.
    const auto order = [](Step& first, Step& second) {
        if (first.share < second.share) {
            std::swap(first, second);
        }
    };
    order(steps[0], steps[1]);
    order(steps[1], steps[2]);
    order(steps[0], steps[1]);
    const Levels* from = &node(index);
    auto [red, green, blue] = *from;
    for (const Step& step : steps) {
        index += step.stride;
        const Levels& to = node(index);
        red += step.share * (to[0] - (*from)[0]);
        green += step.share * (to[1] - (*from)[1]);
        blue += step.share * (to[2] - (*from)[2]);
        from = &to;
    }
    const auto byteOf = [](float level) { return static_cast<std::uint8_t>(std::lround(level)); };
    return {byteOf(red), byteOf(green), byteOf(blue)};
}

} // namespace luxbench
