#include "core/advice/targets/target_wording.h"

#include "core/advice/placing/lamps.h"

#include <algorithm>

namespace luxbench {
namespace {

Message whatToDo(const Scene& solved, const ActorIds& changed, std::optional<double> factor)
{
    const Message brightness = typedBrightness(*solved.find(changed.front())->light());
    if (changed.size() == 1) {
        return translatable("core", "Set %1 to %2").arg(solved.find(changed.front())->label).arg(brightness);
    }
    if (std::ranges::all_of(changed, [&](ActorId id) {
            return typedBrightness(*solved.find(id)->light()).english() == brightness.english();
        })) {
        return translatable("core", "Set %1 lights to %2 each").arg(changed.size()).arg(brightness);
    }
    return factor ? translatable("core", "Scale %1 lights by %2").arg(changed.size()).arg(*factor)
                  : translatable("core", "Change %1 lights").arg(changed.size());
}

} // namespace

Message sentenceFor(const TargetRequest& request, const TargetAnswer& answer, const ActorIds& changed,
                    std::optional<double> factor)
{
    const std::size_t count = answer.outcomes.size();
    const Target& target = request.targets.front();
    const TargetOutcome& outcome = answer.outcomes.front();
    const Message wish = describeWish(target.relation, target.lux);
    if (count == 1 && answer.missedCount == 1) {
        return translatable("core", "Out of reach: %1 on %2, where %3 lx falls now, as %4.")
            .arg(wish)
            .arg(target.name)
            .arg(outcome.before)
            .arg(outcome.miss.sentence);
    }
    if (changed.empty()) {
        return count == 1 ? translatable("core", "Nothing to change: %1 has %2 lx.")
                                .arg(target.name)
                                .arg(outcome.after)
                          : translatable("core", "Nothing to change: %1 of %2 targets are met.")
                                .arg(count - answer.missedCount)
                                .arg(count);
    }
    const Message action = whatToDo(answer.proposal.scene, changed, factor);
    if (count == 1) {
        return translatable("core", "%1 for %2 on %3, now %4 lx.")
            .arg(action)
            .arg(wish)
            .arg(target.name)
            .arg(outcome.before);
    }
    return answer.missedCount == 0
               ? translatable("core", "%1 to meet all %2 targets.").arg(action).arg(count)
               : translatable("core",
                              "%1 to come closest: %2 of %3 targets are still missed, the worst by %4%.")
                     .arg(action)
                     .arg(answer.missedCount)
                     .arg(count)
                     .arg(100.0 * answer.worstError);
}

} // namespace luxbench
