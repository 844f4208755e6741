#pragma once

#include "core/exposure/auto_exposure.h"
#include "core/metering/picture.h"

// From a picture in cd/m² to what a screen shows. Nothing here can change a reading.
namespace luxbench {

/// Clay shows the forms alone, whatever the light, to find the way in a dark level.
enum class DisplayMode { Film, Reinhard, FalseColour, Clay };

struct DisplayOptions {
    DisplayMode mode = DisplayMode::Film;
    bool hasZebras = false;  ///< Red where the film curve clips to white, blue where a surface goes black.
    bool hasAmbient = false; ///< A dim, even light that follows the exposure.

    bool operator==(const DisplayOptions&) const = default;
};

/// Bands of one EV100 each, from dark to bright. The first and last take in all beyond them.
struct FalseColourScale {
    static constexpr std::array<Srgb8, 13> colours{{{16, 12, 44},
                                                    {36, 24, 96},
                                                    {42, 54, 148},
                                                    {32, 92, 178},
                                                    {28, 128, 180},
                                                    {52, 154, 158},
                                                    {150, 154, 152},
                                                    {208, 152, 116},
                                                    {244, 158, 78},
                                                    {254, 184, 56},
                                                    {254, 214, 82},
                                                    {254, 238, 150},
                                                    {255, 253, 232}}};
    int firstEv100 = 0; ///< In the middle of its band.

    [[nodiscard]] std::size_t bandOf(Ev100 ev100) const;
};

/// With its grey band on the exposure's own EV100.
FalseColourScale falseColourScaleOf(const MeteredExposure& exposure);

DisplayImage displayed(const Picture& picture, const MeteredExposure& exposure,
                       const ProjectSettings& project, const DisplayOptions& options);

} // namespace luxbench
