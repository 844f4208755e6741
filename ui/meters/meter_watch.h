#pragma once

#include "ui/document/job.h"
#include "ui/meters/survey.h"

#include <map>

namespace luxbench {

/// Reads a scene's meters off the window's thread. Single meters learn their range as they would in play,
/// from all that they have read so far.
class MeterWatch : public QObject {
    Q_OBJECT

public:
    explicit MeterWatch(QObject* owner);

    /// Does nothing if neither the light nor the meters differ from the last request.
    void request(const std::shared_ptr<const Scene>& scene, ActorId shown);
    void pause();
    /// Starts every single meter's range again from its present reading.
    void forgetRanges();
    /// For another scene, whose ids mean other actors.
    void reset();

    [[nodiscard]] const Survey& survey() const { return survey_; }

Q_SIGNALS:
    void surveyed();

private:
    void receive(Survey survey);
    void applyRanges();

    std::shared_ptr<const Scene> requested_;
    ActorId requestedShown_ = 0;
    Survey survey_;
    std::map<std::pair<ActorId, MeterSensor>, Calibration> earlierReadings_;
    Job job_{this, Job::Mode::Follow};
};

} // namespace luxbench
