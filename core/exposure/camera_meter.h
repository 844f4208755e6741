#pragma once

#include "core/exposure/view_exposure.h"
#include "core/metering/staging.h"

#include <memory>
#include <optional>
#include <stop_token>

namespace luxbench {

/// A scene set up for its cameras: staged, lit, and ready to be pictured and metered.
class CameraMeter {
public:
    explicit CameraMeter(const Scene& scene);
    /// Shares the field of `previous`, if the light is the same.
    CameraMeter(const Scene& scene, const CameraMeter& previous);
    /// Shares `fieldOfScene`, unless the scene needs a stand-in floor.
    CameraMeter(const Scene& scene, const LightField& fieldOfScene);

    /// What to take pictures of.
    [[nodiscard]] const std::shared_ptr<const LightField>& field() const { return field_; }
    /// What those pictures include.
    [[nodiscard]] Message coverage() const;

    /// From a picture of the shot that is at hand.
    [[nodiscard]] MeteredExposure meter(const Shot& shot, const Picture& picture) const;
    /// From a small picture of its own. Empty if it was stopped, or if the shot shows no known surface.
    [[nodiscard]] std::optional<Nits> averageOf(const Shot& shot, const std::stop_token& stop = {}) const;

private:
    Stage stage_;
    std::shared_ptr<const LightField> field_;
};

} // namespace luxbench
