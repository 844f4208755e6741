#include "core/advice/targets/target_solving.h"

#include "core/advice/targets/least_squares.h"
#include "core/advice/targets/target_wording.h"
#include "core/base/grouped_notes.h"
#include "core/engine/ies.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"
#include "core/scene/scene_lighting.h"
#include "core/scene/unevaluated.h"

#include <cmath>
#include <set>

namespace luxbench {
namespace {

using Eigen::Index;

constexpr Index staysAsItIs = -1;

double luxPerUnitError(const Target& target)
{
    return target.lux > Lux() ? target.lux.value() : 1.0;
}

double& brightnessOf(Light& light)
{
    return takesIesIntensity(light) ? light.iesBrightnessScale : light.intensity;
}

bool isTurnedDown(Light light)
{
    return brightnessOf(light) == 0.0 && (light.unit != IntensityUnit::Ev || takesIesIntensity(light));
}

class TargetSolver {
public:
    TargetSolver(const Scene& scene, const TargetRequest& request)
        : scene_(scene), request_(request), lit_(scene)
    {
        chooseLights();
        field_ = lightFieldOf(lit_);
        assignColumns();
    }

    Result<TargetAnswer> solve(const SolveOptions& options)
    {
        std::vector<bool> isFree(field_.emitters.size());
        for (const std::size_t emitter : free_) {
            isFree[emitter] = true;
        }
        std::optional<std::vector<TargetLight>> lights =
            request_.mode == SolveMode::Together
                ? lightOnTargetsTogether(field_, request_.targets, isFree, options)
                : lightOnTargets(field_, request_.targets, options);
        if (!lights) {
            return stopped();
        }
        lights_ = std::move(*lights);
        buildSystem();
        Eigen::VectorXd factors = solveLeastSquares(system_, options.stop);
        if (dropTargetsOutOfReach(factors)) {
            factors = solveLeastSquares(system_, options.stop);
        }
        if (options.stop.stop_requested()) {
            return stopped();
        }
        // So that solving what has been solved changes nothing.
        factors = ((factors - system_.start).array().abs() < 1e-5 * system_.start.array())
                      .select(system_.start, factors);

        TargetAnswer answer;
        answer.proposal.scene = scene_;
        const ActorIds changed = applyFactors(factors, answer.proposal.scene);
        judge(factors, answer);
        const bool hasOneFactor = request_.mode == SolveMode::Together && dark_.empty() && !changed.empty();
        answer.sentence =
            sentenceFor(request_, answer, changed, hasOneFactor ? std::optional(factors[0]) : std::nullopt);
        answer.proposal.notes = notes_.sentences();
        return answer;
    }

private:
    void chooseLights()
    {
        const SceneLighting lighting(scene_);
        for (const ActorId id : request_.lights) {
            const Actor* actor = scene_.find(id);
            if (actor == nullptr || actor->light() == nullptr) {
                continue;
            }
            if (actor->light()->isLocked) {
                notes_.add(actor->label, translatable("core", "Locked, and so left as it is."));
            } else if (!lighting.knows(*actor) || hasUnknownFactor(*actor)) {
                notes_.add(actor->label, translatable("core", "Left out, as what it gives is not known."));
            } else {
                (isTurnedDown(*actor->light()) ? dark_ : chosen_).insert(id);
            }
        }
        // No factor lights a dark light, so it is measured at 1. In a group it stays dark, unless all are.
        if (request_.mode == SolveMode::Together && !chosen_.empty()) {
            dark_.clear();
        }
        for (const ActorId id : dark_) {
            brightnessOf(*lit_.find(id)->light()) = 1.0;
            chosen_.insert(id);
        }
    }

    void assignColumns()
    {
        std::vector<double> start;
        for (std::size_t emitter = 0; emitter < field_.emitters.size(); ++emitter) {
            const ActorId id = field_.emitters[emitter].actor;
            if (chosen_.contains(id)) {
                free_.push_back(emitter);
                if (request_.mode == SolveMode::Each || start.empty()) {
                    start.push_back(dark_.contains(id) ? 0.0 : 1.0);
                }
            }
            columnOf_.push_back(chosen_.contains(id) ? std::ssize(start) - 1 : staysAsItIs);
        }
        system_.start = Eigen::Map<const Eigen::VectorXd>(start.data(), std::ssize(start));
    }

    /// The shares of the lights that are solved, by column. The rest goes to `fixedLux_`.
    std::vector<Share> sharesByColumn(Index row)
    {
        const TargetLight& light = lights_[static_cast<std::size_t>(row)];
        std::vector<Share> merged;
        merged.reserve(light.shares.size());
        double fixed = light.fromSurfaces;
        for (const Share& share : light.shares) {
            if (columnOf_[share.emitter] == staysAsItIs) {
                fixed += share.lux;
            } else if (request_.mode == SolveMode::Each || merged.empty()) {
                merged.push_back(share);
            } else {
                merged.back().lux += share.lux;
                merged.back().isWithinReach |= share.isWithinReach;
            }
        }
        fixedLux_[row] = request_.targets[static_cast<std::size_t>(row)].countsOtherLight ? fixed : 0.0;
        return merged;
    }

    void buildSystem()
    {
        const Index rows = std::ssize(request_.targets);
        fixedLux_.resize(rows);
        system_.matrix.resize(rows, system_.start.size());
        system_.wanted.resize(rows);
        // A light goes up two stops at most, or to where it alone would meet a target within its reach.
        system_.most = 4.0 * system_.start;
        for (Index row = 0; row < rows; ++row) {
            const Target& target = request_.targets[static_cast<std::size_t>(row)];
            // A hair inside a bound, so that it still holds in the engine's 32-bit floats.
            const double margin = target.relation == TargetRelation::AtLeast  ? 1e-4
                                  : target.relation == TargetRelation::AtMost ? -1e-4
                                                                              : 0.0;
            const double aim = target.lux.value() * (1.0 + margin);
            bool isReached = false;
            system_.matrix.startVec(row);
            for (const Share& share : sharesByColumn(row)) {
                const Index column = columnOf_[share.emitter];
                system_.matrix.insertBack(row, column) = share.lux / luxPerUnitError(target);
                if (share.isWithinReach && target.relation != TargetRelation::AtMost) {
                    system_.most[column] = std::max(system_.most[column], 1.001 * aim / share.lux);
                }
                isReached = isReached || share.isWithinReach;
            }
            system_.wanted[row] = (aim - fixedLux_[row]) / luxPerUnitError(target);
            system_.relations.push_back(target.relation);
            isReached_.push_back(isReached);
        }
        system_.matrix.finalize();
    }

    [[nodiscard]] std::vector<Lux> readingsAt(const Eigen::VectorXd& factors) const
    {
        const Eigen::VectorXd scaled = system_.matrix * factors;
        std::vector<Lux> readings;
        for (const Target& target : request_.targets) {
            const Index row = std::ssize(readings);
            readings.emplace_back(fixedLux_[row] + scaled[row] * luxPerUnitError(target));
        }
        return readings;
    }

    static double errorOf(const Target& target, Lux reading)
    {
        return violationOf(target.relation, (reading - target.lux).value() / luxPerUnitError(target));
    }

    /// True if that could change the answer.
    bool dropTargetsOutOfReach(const Eigen::VectorXd& factors)
    {
        const std::vector<Lux> readings = readingsAt(factors);
        bool hadSay = false;
        for (std::size_t row = 0; row < readings.size(); ++row) {
            if (!isReached_[row] &&
                errorOf(request_.targets[row], readings[row]) < -request_.tolerance.value()) {
                system_.relations[row] = TargetRelation::None;
                hadSay = hadSay || system_.matrix.row(static_cast<Index>(row)).nonZeros() > 0;
            }
        }
        return hadSay;
    }

    ActorIds applyFactors(const Eigen::VectorXd& factors, Scene& scene)
    {
        ActorIds changed;
        for (const std::size_t emitter : free_) {
            const Index column = columnOf_[emitter];
            if (factors[column] == system_.start[column]) {
                continue;
            }
            Actor& actor = *scene.find(field_.emitters[emitter].actor);
            const Light& measured = *lit_.find(actor.id)->light();
            const bool cannotGoOut = factors[column] == 0.0 && measured.unit == IntensityUnit::Ev;
            *actor.light() =
                scaledBy(measured, cannotGoOut ? std::exp2(-20.0) : factors[column], scene.engine());
            changed.push_back(actor.id);
            if (factors[column] == 0.0) {
                notes_.add(
                    actor.label,
                    cannotGoOut
                        ? translatable("core", "Best turned off. No EV is dark, so it goes down 20 stops.")
                        : translatable("core", "Best turned off."));
            } else if (request_.targets.size() == 1) {
                warnOfRadius(emitter, actor.label);
            }
        }
        return changed;
    }

    void warnOfRadius(std::size_t emitter, const std::string& label)
    {
        const std::vector<Share>& shares = lights_.front().shares;
        const Message warning = radiusWarning(field_.emitters[emitter], request_.targets.front());
        if (!warning.isEmpty() && std::ranges::binary_search(shares, emitter, {}, &Share::emitter)) {
            notes_.add(label, warning);
        }
    }

    [[nodiscard]] Miss whyMissed(std::size_t row, double error) const
    {
        const Target& target = request_.targets[row];
        const Lux fixed(fixedLux_[static_cast<Index>(row)]);
        if (errorOf(target, fixed) > request_.tolerance.value()) {
            return {MissCause::OtherLight,
                    translatable("core", "light that is not being solved already gives it %1 lx").arg(fixed)};
        }
        if (error < 0.0 && !isReached_[row]) {
            return whyOutOfReach(scene_, field_, free_, target);
        }
        return {
            MissCause::Conflict,
            request_.mode == SolveMode::Together
                ? translatable("core", "no one factor suits both it and the other targets")
                : translatable("core", "its lights also fall on other targets, which need them otherwise")};
    }

    void judge(const Eigen::VectorXd& factors, TargetAnswer& answer)
    {
        const std::vector<Lux> before = readingsAt(system_.start);
        const std::vector<Lux> after = readingsAt(factors);
        for (std::size_t row = 0; row < after.size(); ++row) {
            const Target& target = request_.targets[row];
            const double error = errorOf(target, after[row]);
            TargetOutcome outcome{before[row], after[row], std::abs(error)};
            if (outcome.error > request_.tolerance.value()) {
                outcome.miss = whyMissed(row, error);
                ++answer.missedCount;
                if (after.size() > 1) {
                    notes_.add(target.name.english(),
                               translatable("core", "Missed: %1.").arg(outcome.miss.sentence));
                }
            }
            answer.worstError = std::max(answer.worstError, outcome.error);
            answer.outcomes.push_back(std::move(outcome));
        }
    }

    const Scene& scene_;
    const TargetRequest& request_;
    Scene lit_; ///< As it is measured.
    std::set<ActorId> chosen_;
    std::set<ActorId> dark_;
    LightField field_;
    std::vector<std::size_t> free_; ///< The emitters that are solved.
    std::vector<Index> columnOf_;   ///< By emitter.
    std::vector<TargetLight> lights_;
    BoundedSystem system_;
    Eigen::VectorXd fixedLux_;
    std::vector<bool> isReached_;
    GroupedNotes notes_;
};

} // namespace

Result<TargetAnswer> solveForTargets(const Scene& scene, const TargetRequest& request,
                                     const SolveOptions& options)
{
    if (request.targets.empty()) {
        return failure(translatable("core", "no meter or zone has a target"));
    }
    return TargetSolver(scene, request).solve(options);
}

} // namespace luxbench
