#pragma once

namespace luxbench {

/// The film curve's settings, with the engine's defaults.
struct FilmCurve {
    double slope = 0.88;
    double toe = 0.55;
    double shoulder = 0.26;
    double blackClip = 0.0;
    double whiteClip = 0.04;
};

/// Linear display level for an exposed grey. 0.18 stays 0.18.
double filmResponse(const FilmCurve& curve, double exposed);

/// The same as an sRGB level from 0 to 255, not rounded.
double displayLevel(const FilmCurve& curve, double exposed);

/// The least change of an exposed grey that moves it one display level, anywhere on the curve.
double leastVisibleStep(const FilmCurve& curve);

} // namespace luxbench
