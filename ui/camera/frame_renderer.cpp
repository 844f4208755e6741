#include "ui/camera/frame_renderer.h"

#include "core/exposure/camera_meter.h"
#include "core/metering/staging.h"
#include "ui/widgets/pictures.h"

#include <QElapsedTimer>

#include <bit>

namespace luxbench {

/// Keeps the picture in progress from one request to the next.
class FrameRenderer::Studio {
public:
    using Show = std::function<void(std::shared_ptr<const Frame>)>;

    void serve(const FrameRequest& request, const std::stop_token& stop, const Show& show)
    {
        prepare(request);
        do {
            if (best_) {
                show(frameOf(*best_, request));
            }
        } while (!stop.stop_requested() && progress() < 1.0 && improve({.stop = stop}));
    }

private:
    void prepare(const FrameRequest& request)
    {
        auto meter = meter_ ? std::make_unique<const CameraMeter>(*request.scene, *meter_)
                            : std::make_unique<const CameraMeter>(*request.scene);
        const bool isSameLight = meter_ && meter->field() == meter_->field();
        meter_ = std::move(meter);
        const View view = request.view ? *request.view
                                       : openingViewOf(*request.scene, *meter_->field(),
                                                       1.0 * request.size.width() / request.size.height());
        if (!isSameLight || view != view_ || request.size != size_) {
            view_ = view;
            size_ = request.size;
            full_.reset();
            best_.reset();
        }
    }

    [[nodiscard]] double progress() const
    {
        return full_ ? 1.0 * full_->passesDone() / passesOfCleanPicture : 0.0;
    }

    /// False if it was stopped.
    bool improve(const SolveOptions& options)
    {
        const double fullPixels = 1.0 * size_.width() * size_.height();
        const double pixels =
            best_ ? 9.0 * static_cast<double>(best_->luminance.pixels.size()) : previewPixels_;
        if (full_ || (best_ && pixels > fullPixels / 2.0)) {
            if (!full_) {
                full_.emplace(*meter_->field(), view_, size_.width(), size_.height());
            }
            // Twice the passes each time, since one more makes no visible change.
            do {
                if (!full_->refineTowards(full_->passesDone() + passesOfCleanPicture, options)) {
                    return false;
                }
            } while (!std::has_single_bit(static_cast<unsigned>(full_->passesDone())));
            best_ = full_->picture();
            return true;
        }
        const QSize size = (size_ * std::sqrt(std::min(pixels / fullPixels, 1.0))).expandedTo({1, 1});
        QElapsedTimer timer;
        timer.start();
        std::optional<Picture> preview = takePicture(*meter_->field(), view_, size.width(), size.height(), 1,
                                                     {.stop = options.stop, .effort = 0.25});
        if (!preview) {
            return false;
        }
        if (!best_) {
            fitPreviewTo(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        best_ = std::move(preview);
        return true;
    }

    void fitPreviewTo(double millisecondsTaken)
    {
        constexpr double millisecondsAllowed = 20.0;
        previewPixels_ =
            std::clamp(previewPixels_ * std::min(millisecondsAllowed / (millisecondsTaken + 0.1), 2.0),
                       2'000.0, 120'000.0);
    }

    [[nodiscard]] std::shared_ptr<const Frame> frameOf(const Picture& picture,
                                                       const FrameRequest& request) const
    {
        const Scene& scene = *request.scene;
        const MeteredExposure exposure =
            meter_->meter(shotOf(scene, view_, scene.find(request.camera)), picture);
        const DisplayImage shown = displayed(picture, exposure, scene.project, request.display);
        return std::make_shared<const Frame>(Frame{view_, meter_->field(), picture.luminance, exposure,
                                                   request.display, shown, toQImage(shown),
                                                   meter_->coverage(), !request.view, progress()});
    }

    std::unique_ptr<const CameraMeter> meter_;
    View view_;
    QSize size_;
    std::optional<ProgressivePicture> full_;
    std::optional<Picture> best_;
    double previewPixels_ = 10'000.0;
};

FrameRenderer::FrameRenderer() : studio_(std::make_shared<Studio>()) {}

void FrameRenderer::request(const FrameRequest& request)
{
    if (request == last_ || request.size.isEmpty()) {
        return;
    }
    last_ = request;
    job_.start([this, request, studio = studio_](const std::stop_token& stop, const Job::Post& post) {
        studio->serve(request, stop, [&](const std::shared_ptr<const Frame>& frame) {
            post([this, frame] { Q_EMIT rendered(frame); });
        });
    });
}

void FrameRenderer::pause()
{
    last_ = {};
    job_.cancel();
}

} // namespace luxbench
