#pragma once

#include "core/metering/nearby_light.h"
#include "core/metering/noise_filter.h"
#include "core/metering/perspective.h"
#include "core/solver/sight.h"

namespace luxbench {

inline constexpr int mostPictureSide = 8192;
inline constexpr int passesOfCleanPicture = 16;

struct Picture {
    LinearImage luminance; ///< In cd/m².
    /// How much of an even light each pixel would send back; 0 where there is no surface. For display only.
    Image<float> ambientResponse;
    Image<float> clay; ///< The same if every surface were white, and with its distance showing.
};

Nits luminanceOfPixel(const LinearPixel& pixel);

/// Where a pass looks within each pixel, from 0 to 1: first its centre, then places that spread evenly.
Vec2 placeInPixel(int pass);

/// A picture that gets better with each pass. Direct light is looked at again only along its edges. Light
/// that random rays find is sampled everywhere, and its noise is filtered out.
class ProgressivePicture {
public:
    /// The field must outlive it.
    ProgressivePicture(const LightField& field, const View& view, int width, int height);

    /// Finishes one more pass. If it is stopped it returns false, and carries on from there next time.
    bool refine(const SolveOptions& options = {});
    /// The same, but it takes several passes at once where that is quicker, up to `mostPasses` in all.
    bool refineTowards(int mostPasses, const SolveOptions& options = {});

    [[nodiscard]] int passesDone() const { return passesDone_; }
    [[nodiscard]] Picture picture() const;

private:
    bool traceRows(int firstRow, int endRow, const SolveOptions& options);
    void addSight(std::size_t index, const Ray& ray, const Sight& sight);
    void findRoughPixels();
    void dropSettledPixels();

    std::shared_ptr<const LightField> faded_; ///< Null unless a light fades with distance.
    const LightField* field_;
    Perspective perspective_;
    Picture picture_; ///< Without the gathered light.
    // These two are empty unless the field needs sampling.
    LinearImage gathered_;
    Image<SurfacePatch> surfaces_;
    NearbyLight nearby_; ///< Empty if it does.
    std::vector<std::uint16_t> sampleCounts_;
    std::vector<float> squaredErrors_; ///< For each pixel, the sum over its samples' levels.
    std::vector<bool> isRough_;
    int passesDone_ = 0;
    int passesAtOnce_ = 1;
    int nextRow_ = 0;
};

/// Empty if it was stopped.
std::optional<Picture> takePicture(const LightField& field, const View& view, int width, int height,
                                   int passes, const SolveOptions& options = {});

} // namespace luxbench
