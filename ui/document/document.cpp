#include "ui/document/document.h"

#include "core/scene/backdrop/lifting.h"
#include "core/scene/edits/attachment.h"
#include "core/scene/edits/transforming.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/value_limits.h"
#include "ui/document/background_solver.h"
#include "ui/document/failures.h"
#include "ui/widgets/labels.h"

#include <algorithm>

namespace luxbench {

Document::Document() : shown_(stored()), saved_(stored()), solver_(std::make_unique<BackgroundSolver>())
{
    connect(solver_.get(), &BackgroundSolver::solved, this, [this](const Solution& solution) {
        statistics_ = statisticsOnFloor(solution.map, stored()->workPlane);
        brightLevel_ = brightLevelOn(solution.map, stored()->workPlane);
        method_ = methodOf(*solution.field);
        coverage_ = solution.field->coverage;
        Q_EMIT readingsChanged();
    });
    // Queued, since the end of a failed edit would put the notice away again.
    connect(
        &Failures::instance(), &Failures::reported, this,
        [this](const QString& cause) {
            notify({tr("Luxbench could not finish a step, so some figures may be out of date."),
                    {tr("The cause: %1.").arg(cause), tr("Your scene is as it was, and you can save it.")},
                    true});
        },
        Qt::QueuedConnection);
}

Document::~Document() = default;

bool Document::isSettled() const
{
    return solver_->isSettled();
}

void Document::setSource(SceneSource source)
{
    source_ = std::move(source);
    Q_EMIT sourceChanged();
}

void Document::edit(const QString& label, const std::function<void(Scene&, ActorIds&)>& change,
                    Gesture gesture)
{
    Messages tamed;
    reportingFailure([&] {
        Scene copy = scene();
        copy.idCounter.last = history_.lastId();
        ActorIds ids = selection();
        change(copy, ids);
        carryAttached(scene(), copy);
        tamed = bringWithinLimits(copy, &scene());
        settleInstances(copy);
        history_.record(std::move(copy), label.toStdString(), gesture);
        history_.select(std::move(ids));
    });
    // Even if nothing changed, so that a control that was refused goes back.
    announceScene();
    if (!tamed.empty()) {
        notify({tr("A number was too large to work with."), translated(tamed), true});
    }
}

void Document::edit(const QString& label, const std::function<void(Scene&)>& change, Gesture gesture)
{
    edit(label, [&change](Scene& copy, ActorIds&) { change(copy); }, gesture);
}

void Document::undo()
{
    history_.undo();
    announceScene();
}

void Document::redo()
{
    history_.redo();
    announceScene();
}

void Document::reset(Scene scene)
{
    ActorIds first = mostTelling(scene.actors, scene.project);
    history_ = History(std::move(scene));
    history_.select(std::move(first));
    saved_ = stored();
    typedCardLux_.reset();
    announceScene();
    requestFraming();
}

void Document::markSaved(std::shared_ptr<const Scene> scene)
{
    saved_ = std::move(scene);
    Q_EMIT savedStateChanged();
}

std::vector<const Actor*> Document::selectedActors() const
{
    std::vector<const Actor*> actors(selection().size());
    std::ranges::transform(selection(), actors.begin(), [this](ActorId id) { return scene().find(id); });
    return actors;
}

void Document::select(ActorIds ids)
{
    if (ids != selection()) {
        history_.select(std::move(ids));
        announceChange();
    }
}

void Document::setTypedCardLux(std::optional<Lux> lux)
{
    typedCardLux_ = lux;
    Q_EMIT readingsChanged();
}

void Document::setSoloing(bool isSoloing)
{
    isSoloing_ = isSoloing;
    announceChange();
}

void Document::liftSelection()
{
    const bool hasInstance = std::ranges::any_of(
        selection(), [this](ActorId id) { return findInstance(*stored(), id) != nullptr; });
    shown_ = hasInstance ? std::make_shared<const Scene>(withLifted(*stored(), selection())) : stored();
}

void Document::announceChange()
{
    liftSelection();
    const bool solos = isSoloing_ && std::ranges::any_of(selectedActors(), [](const Actor* actor) {
                           return actor->light() != nullptr;
                       });
    soloed_ = solos ? std::make_shared<const Scene>(withOnlyLights(*stored(), selection())) : nullptr;
    Q_EMIT changed();
}

void Document::announceScene()
{
    solver_->request(stored(), gridOf(stored()->workPlane));
    announceChange();
    Q_EMIT savedStateChanged();
}

ActorIds mostTelling(std::span<const Actor> actors, const ProjectSettings& project)
{
    const auto found = std::ranges::max_element(actors, {}, [&project](const Actor& actor) {
        return knownCandelas(actor, *project.engine).value_or(Candelas(-1.0));
    });
    return found == actors.end() ? ActorIds() : ActorIds{found->id};
}

} // namespace luxbench
