#include "ui/meters/meter_watch.h"

#include "ui/document/background_solver.h"

#include <algorithm>

namespace luxbench {
namespace {

std::vector<Actor> metersOf(const Scene& scene)
{
    std::vector<Actor> meters;
    std::ranges::copy_if(scene.actors, std::back_inserter(meters),
                         [](const Actor& actor) { return actor.meter() != nullptr; });
    return meters;
}

bool readAlike(const Scene& a, const Scene& b)
{
    return &a == &b || (haveSameLights(a, b) && a.project == b.project && metersOf(a) == metersOf(b) &&
                        std::ranges::equal(a.actors, b.actors, {}, &Actor::label, &Actor::label));
}

} // namespace

MeterWatch::MeterWatch(QObject* owner) : QObject(owner)
{
    job_.showWhenSlow(BackgroundSolver::tr("Working out the lux"), [] {});
}

void MeterWatch::request(const std::shared_ptr<const Scene>& scene, ActorId shown)
{
    if (requested_ && shown == requestedShown_ && readAlike(*requested_, *scene)) {
        return;
    }
    requested_ = scene;
    requestedShown_ = shown;
    const bool isRead = survey_.scene && !survey_.isRough && readAlike(*survey_.scene, *scene);
    job_.start([this, scene, shown, known = isRead ? survey_ : Survey()](const std::stop_token& stop,
                                                                         const Job::Post& post) {
        const auto deliver = [&](const Survey& survey, const SolveOptions& options) {
            post([this, detailed = withDetailsOf(shown, survey, options)] { receive(detailed); });
        };
        if (known.scene) {
            deliver(known, {.stop = stop});
            return;
        }
        const auto field = std::make_shared<const LightField>(lightFieldOf(*scene));
        for (const double effort : needsSampling(*field) ? std::vector{0.03, 1.0} : std::vector{1.0}) {
            const SolveOptions options{.stop = stop, .effort = effort};
            if (const std::optional<std::vector<MeterReading>> readings =
                    readMeters(*field, scene->actors, options)) {
                deliver({scene, field, *readings, effort < 1.0}, options);
            }
        }
    });
}

void MeterWatch::pause()
{
    job_.cancel();
    requested_.reset();
}

void MeterWatch::reset()
{
    pause();
    survey_ = {};
    earlierReadings_.clear();
}

void MeterWatch::forgetRanges()
{
    earlierReadings_.clear();
    applyRanges();
}

void MeterWatch::receive(Survey survey)
{
    // A rough reading that a fine one of the same scene replaces was never a level of its own.
    if (survey_.scene && !readAlike(*survey_.scene, *survey.scene)) {
        for (const MeterReading& reading : survey_.readings) {
            earlierReadings_[{reading.actor.id, reading.meter().sensor}].include(reading.raw);
        }
    }
    survey_ = std::move(survey);
    applyRanges();
}

void MeterWatch::applyRanges()
{
    for (MeterReading& reading : survey_.readings) {
        if (reading.meter().kind == MeterKind::Single) {
            reading.seen = earlierReadings_[{reading.actor.id, reading.meter().sensor}];
            reading.seen.include(reading.raw);
        }
    }
    calibrate(survey_.readings);
    Q_EMIT surveyed();
}

} // namespace luxbench
